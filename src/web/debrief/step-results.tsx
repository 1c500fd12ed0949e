import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { cardForStep } from "#domain/cards";
import { findStep, type Skill, type Step } from "#domain/catalogue";
import { guideIdOf } from "#domain/knowledge";
import type { StepResult, Verdict } from "#domain/verdict";
import { MakeCardButton } from "#web/card-maker";
import { LearnMore } from "#web/knowledge";
import { Badge, Bullets, Card, Note, Row, Stack } from "#web/ui";
import { Glossed, glossed } from "#web/words";
import styles from "./debrief.module.css";
import { messages } from "./messages.ts";

export type JudgedStep = Step & StepResult;

const weightOf = ({ critical, safety }: Step): number => (critical ? 2 : Number(safety));

/** Critical steps first, then safety steps. */
export function judgedSteps(skill: Skill, verdict: Verdict): JudgedStep[] {
  return verdict.steps
    .flatMap((result): JudgedStep[] => {
      const step = findStep(skill, result.stepId);
      return step ? [{ ...step, ...result }] : [];
    })
    .sort((a, b) => weightOf(b) - weightOf(a));
}

export function StepKind({ step }: { step: Step }): ReactElement {
  return (
    <>
      {step.critical && <Badge tone="bad">{messages.critical}</Badge>}
      {step.safety && <Badge tone="warn">{messages.safety}</Badge>}
    </>
  );
}

function placeInOrder(skill: Skill, { skippedBy, after }: JudgedStep): string {
  const namesOf = (ids: string[]): string[] =>
    skill.steps.filter(({ id }) => ids.includes(id)).map(({ name }) => `“${name}”`);
  return skippedBy ? messages.tooLate(namesOf([skippedBy])) : messages.tooEarly(namesOf(after));
}

interface StepProps {
  skill: Skill;
  step: JudgedStep;
  children?: ReactNode;
}

function Why({ skill, step, children }: StepProps): ReactElement {
  return (
    <>
      <Note>
        <strong>{messages.why}</strong> <Glossed>{step.why}</Glossed>
      </Note>
      <Row gap={2}>
        <LearnMore documentId={step.documentId ?? guideIdOf(skill.id)} label={messages.readWhy} />
        {children}
      </Row>
    </>
  );
}

function StepToWorkOn({ skill, step, children }: StepProps): ReactElement {
  return (
    <Card as="li" className={styles.step}>
      <Row gap={2}>
        <Badge>{messages.status[step.status]}</Badge>
        <StepKind step={step} />
      </Row>
      <h3>
        <Glossed>{step.does}</Glossed>
      </h3>
      {step.quote && <p className={styles.quote}>{messages.youSaid(step.quote)}</p>}
      {step.status === "wrong" && <p>{step.reason}</p>}
      {step.status === "out-of-order" ? (
        <p>{placeInOrder(skill, step)}</p>
      ) : (
        <Bullets items={step.checks.map(glossed)} />
      )}
      <Why skill={skill} step={step}>
        <MakeCardButton
          {...cardForStep(skill, step)}
          documentId={step.documentId ?? guideIdOf(skill.id)}
        />
        {children}
      </Why>
    </Card>
  );
}

interface StepsToWorkOnProps {
  skill: Skill;
  verdict: Verdict;
  actionFor?: ((step: JudgedStep) => ReactNode) | undefined;
}

export function StepsToWorkOn({
  skill,
  verdict,
  actionFor,
}: StepsToWorkOnProps): ReactElement | null {
  const steps = judgedSteps(skill, verdict).filter(({ status }) => status !== "done");
  if (steps.length === 0) return null;
  return (
    <Stack as="section" gap={3}>
      <h2>{messages.toWorkOn}</h2>
      <Stack as="ul" gap={3}>
        {steps.map((step) => (
          <StepToWorkOn key={step.id} skill={skill} step={step}>
            {actionFor?.(step)}
          </StepToWorkOn>
        ))}
      </Stack>
    </Stack>
  );
}

export function StepDone({ skill, step }: StepProps): ReactElement {
  return (
    <li className={styles.done}>
      <Check />
      <Stack gap={1}>
        <p>
          <Glossed>{step.does}</Glossed> <StepKind step={step} />
        </p>
        {step.quote && <p className={styles.quote}>{messages.youSaid(step.quote)}</p>}
        <Why skill={skill} step={step} />
      </Stack>
    </li>
  );
}
