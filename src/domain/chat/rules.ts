import { findStep, isRequired, skippedBy, type Skill, type Step } from "#domain/catalogue";
import type { Finding, Reading } from "#domain/examiner";
import { creditedSteps, type Try } from "#domain/verdict";
import { messages } from "./messages.ts";
import { settle, type ChatTry } from "./settle.ts";

/** Easy, Hard and Extra Hard. */
export const CHAT_MODES = ["broad", "specific", "extraHard"] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

export const CHAT_LIMITS = {
  messageLength: 2000,
  turns: 200,
  noteLength: 500,
  feedbackLength: 2000,
};

export interface Mistake {
  stepId: string;
  critical: boolean;
  reason: string;
}

export interface RelevanceCheck {
  isRelevant: boolean;
  reason: string;
  redirection: string;
}

function tryFor(step: Step, finding: Finding, isInOrder: boolean): ChatTry[] {
  const heard = { stepId: step.id, quote: finding.quote };
  if (finding.kind === "wrong") return [{ ...heard, outcome: "wrong", reason: finding.reason }];
  if (isInOrder)
    return [
      finding.kind === "done"
        ? { ...heard, outcome: "done" }
        : { stepId: step.id, outcome: "asked" },
    ];
  return step.harmlessEarly ? [] : [{ ...heard, outcome: "too-soon", reason: messages.tooSoon }];
}

/** A step that the examiner has just asked about does not hold up the ones after it. */
function stepsBegun(history: readonly (readonly ChatTry[])[]): string[] {
  const recent = history.slice(-2).flat();
  const isOpen = ({ stepId }: ChatTry): boolean =>
    recent.findLast((each) => each.stepId === stepId)?.outcome === "asked";
  return [...creditedSteps(settle(history)), ...recent.filter(isOpen).map(({ stepId }) => stepId)];
}

/** What one message adds to the attempt. Only Easy credits a step that skips an earlier one. */
export function triesIn(
  skill: Skill,
  mode: ChatMode,
  earlier: readonly (readonly ChatTry[])[],
  reading: Reading,
): ChatTry[] {
  const added: ChatTry[] = [];
  for (const finding of reading.findings) {
    const step = findStep(skill, finding.stepId);
    if (!step) continue;
    const isInOrder =
      mode === "broad" || skippedBy(skill, step, stepsBegun([...earlier, added])).length === 0;
    added.push(...tryFor(step, finding, isInOrder));
  }
  return added;
}

export function mistakesIn(skill: Skill, tries: readonly Try[]): Mistake[] {
  return tries.flatMap(({ stepId, reason }) => {
    const step = findStep(skill, stepId);
    return step && reason ? [{ stepId, critical: isRequired(step), reason }] : [];
  });
}

/** What the examiner needs to hear before it can credit a step. */
export function questionsIn({ findings }: Reading, tries: readonly ChatTry[]): string[] {
  const asked = tries.filter(({ outcome }) => outcome === "asked").map(({ stepId }) => stepId);
  return findings.flatMap((finding) =>
    finding.kind === "unsure" && asked.includes(finding.stepId) ? finding.question : [],
  );
}

export function completedObjectives(skill: Skill, credited: readonly string[]): string[] {
  return skill.objectives
    .filter(({ steps }) => steps.every((id) => credited.includes(id)))
    .map(({ text }) => text);
}

export function relevanceOf({ onTopic }: Reading): RelevanceCheck {
  return onTopic
    ? { isRelevant: true, reason: "", redirection: "" }
    : { isRelevant: false, reason: messages.offTopic, redirection: messages.redirection };
}
