import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { findStep, skippedBy, type Step } from "#domain/catalogue";
import { AIDS, type Action, type Outcome } from "#domain/simulation";
import { creditedSteps } from "#domain/verdict";
import { queryFor } from "#web/platform";
import { Button } from "#web/ui";
import { AssessmentDialog } from "./assessment-dialog.tsx";
import { Remark } from "./coach.tsx";
import { supplyOf, type Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import { isHintShown, type Play } from "./use-attempt.ts";

const words = messages.outcome;

interface FeedbackProps {
  lesson: Lesson;
  play: Play;
}

/** From the move before she began this step. */
function secondsTaken(actions: readonly Action[]): number {
  const begun = actions.findLastIndex(({ type }) =>
    ["drop", "press", "redo", "slip"].includes(type),
  );
  return Math.max(
    0,
    Math.round(((actions.at(-1)?.at ?? 0) - (actions[begun - 1]?.at ?? 0)) / 1000),
  );
}

/** The engine has already taken or refused the step. The assessment follows, and only explains. */
function TriedStep({
  lesson,
  play,
  step,
  outcome,
}: FeedbackProps & { step: Step; outcome: Outcome }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const { actions, difficulty } = play.attempt;
  const mistake = outcome.type === "wrong" ? outcome : undefined;
  const slip = lesson.skill.slips?.find(({ id }) => id === mistake?.slipId);
  const sequence = creditedSteps(play.state.tries).filter((id) => id !== step.id);
  const [skipped] = outcome.type === "too-soon" ? skippedBy(lesson.skill, step, sequence) : [];
  const body = {
    skillId: lesson.skill.id,
    stepId: step.id,
    supplies: step.requiredSupply ? [supplyOf(lesson, step.requiredSupply).name] : [],
    dropZone: step.dropZone,
    timing: secondsTaken(actions),
    sequence: slip ? undefined : sequence,
    actions,
  };
  const assessment = useQuery({
    ...queryFor("POST /rag/verify-step", { body }),
    staleTime: Infinity,
    gcTime: 0,
  });

  // The assessment of a refused step or a slip names steps that are still to come.
  const isHidden = !AIDS[difficulty].hasChecklist && (skipped ?? slip) !== undefined;
  const retry = mistake && !slip ? () => play.act({ type: "redo", stepId: step.id }) : undefined;
  const buttons = (
    <>
      {retry && (
        <Button variant="secondary" size="small" onClick={retry}>
          {messages.assessment.retry}
        </Button>
      )}
      {!isHidden && (
        <Button variant="quiet" size="small" onClick={() => setIsOpen(true)}>
          {messages.assessment.open}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Remark tone={outcome.type === "done" ? "good" : "bad"} action={buttons}>
        {outcome.type === "done" && <strong>{words.done(step.name)}</strong>}
        {mistake && (
          <>
            <strong>{words.wrong((slip ?? step).name)}</strong> {mistake.reason}
          </>
        )}
        {skipped && (
          <>
            <strong>{words.tooSoon(step.name)}</strong>{" "}
            {isHidden ? words.somethingFirst : words.first(skipped.name)}
          </>
        )}
      </Remark>
      {isOpen && (
        <AssessmentDialog
          step={step}
          isAccepted={outcome.type === "done"}
          assessment={assessment}
          onRetry={retry ?? (outcome.type === "done" ? undefined : () => setIsOpen(false))}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}

function plainRemarkOn(
  outcome: Outcome | null,
  step: Step | undefined,
  play: Play,
): string | undefined {
  switch (outcome?.type) {
    case "no-match":
      return words.noMatch;
    case "noted":
      return words.noted(outcome.name);
    case "not-counted-yet":
      return words.notCountedYet;
    case "already-done":
      return words.alreadyDone(step?.name ?? "");
    default:
      return isHintShown(play) || play.state.tries.length > 0 ? undefined : words.howToPlay;
  }
}

export function StepFeedback({ lesson, play }: FeedbackProps): ReactElement | null {
  const { outcome } = play.state;
  const step = outcome && "stepId" in outcome ? findStep(lesson.skill, outcome.stepId) : undefined;
  if (step && outcome && ["done", "wrong", "too-soon"].includes(outcome.type)) {
    return <TriedStep lesson={lesson} play={play} step={step} outcome={outcome} />;
  }
  const remark = plainRemarkOn(outcome, step, play);
  return remark ? <Remark tone="neutral">{remark}</Remark> : null;
}
