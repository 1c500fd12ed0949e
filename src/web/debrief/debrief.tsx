import type { ComponentProps, ReactElement, ReactNode } from "react";
import type { Skill } from "#domain/catalogue";
import { guideIdOf } from "#domain/knowledge";
import { essentialsMissed, PASS_PERCENT, reasonNotYet, type Verdict } from "#domain/verdict";
import { LearnMore, ReportButton } from "#web/knowledge";
import { formatClock, formatPercent } from "#web/platform";
import { Bullets, Card, Disclosure, Outcome, Row, Stack, Stats } from "#web/ui";
import { messages } from "./messages.ts";
import { judgedSteps, StepDone, StepsToWorkOn, type JudgedStep } from "./step-results.tsx";

function whyNotYet(skill: Skill, verdict: Verdict): string {
  const reason = reasonNotYet(skill, verdict);
  switch (reason.type) {
    case "required":
      return messages.missedRequired(reason.critical, reason.safety);
    case "too-few":
      return messages.tooFew(PASS_PERCENT);
    case "essential":
      return messages.leftOut(reason.step.name);
    case "harm":
      return messages.harm;
  }
}

type Headline = Pick<ComponentProps<typeof Outcome>, "grade" | "text">;

function headlineOf(skill: Skill, verdict: Verdict, toWorkOn: readonly JudgedStep[]): Headline {
  if (!verdict.passed) return { grade: "poor", text: whyNotYet(skill, verdict) };
  const [leftOut] = essentialsMissed(skill, verdict);
  if (leftOut) return { grade: "fair", text: messages.passedWithout(leftOut.name) };
  return { grade: "good", text: toWorkOn.length === 0 ? messages.perfect : messages.passed };
}

interface DebriefProps {
  skill: Skill;
  verdict: Verdict;
  seconds?: number;
  hintsUsed?: number;
  /** A further button for a step that was not done right. */
  actionFor?: (step: JudgedStep) => ReactNode;
  /** Whether it was saved, and what to do next. */
  children: ReactNode;
}

/** The end of an attempt, the same for a chat and a simulation. */
export function Debrief(props: DebriefProps): ReactElement {
  const { skill, verdict, seconds, hintsUsed = 0, actionFor, children } = props;
  const steps = judgedSteps(skill, verdict);
  const done = steps.filter(({ status }) => status === "done");
  const toWorkOn = steps.filter(({ status }) => status !== "done");

  return (
    <>
      <Outcome
        {...headlineOf(skill, verdict, toWorkOn)}
        subject={skill.title}
        title={verdict.passed ? messages.pass : messages.notYet}
      >
        <Stats
          items={{
            [messages.score]: formatPercent(verdict.score),
            [messages.stepsCompleted]: `${done.length}/${steps.length}`,
            ...(seconds !== undefined && { [messages.time]: formatClock(seconds) }),
            ...(hintsUsed > 0 && { [messages.hintsUsed]: String(hintsUsed) }),
          }}
        />
      </Outcome>
      {children}
      <Row gap={2}>
        <LearnMore documentId={guideIdOf(skill.id)} label={messages.guide} />
        <ReportButton kind="skill" itemId={skill.id} />
      </Row>
      <StepsToWorkOn skill={skill} verdict={verdict} actionFor={actionFor} />
      {done.length > 0 && (
        <Disclosure summary={messages.doneSteps(done.length)}>
          <Stack as="ul" gap={3}>
            {done.map((step) => (
              <StepDone key={step.id} skill={skill} step={step} />
            ))}
          </Stack>
        </Disclosure>
      )}
      {skill.rules.length > 0 && (
        <Disclosure summary={messages.rules}>
          <Bullets items={skill.rules} />
        </Disclosure>
      )}
      <Disclosure summary={messages.commonFailures}>
        <Bullets items={skill.commonFailures} />
      </Disclosure>
      <Card as="section">
        <h2>{messages.realClient}</h2>
        <Bullets items={skill.withRealClient} />
      </Card>
    </>
  );
}
