import type { Skill, Step } from "#domain/catalogue";
import { essentialsMissed, PASS_PERCENT, stepsMissedIn, type Verdict } from "./judge.ts";

export type NotYet =
  | { type: "required"; critical: number; safety: number }
  | { type: "too-few" }
  | { type: "essential"; step: Step }
  | { type: "harm" };

/** The weightiest reason why a verdict is no pass. Harm is the only one that leaves no mark on it. */
export function reasonNotYet(skill: Skill, verdict: Verdict): NotYet {
  const missed = skill.steps.filter(({ id }) => stepsMissedIn(verdict).includes(id));
  const critical = missed.filter((step) => step.critical).length;
  const safety = missed.filter((step) => step.safety && !step.critical).length;
  if (critical + safety > 0) return { type: "required", critical, safety };
  if (verdict.score < PASS_PERCENT) return { type: "too-few" };
  const [step] = essentialsMissed(skill, verdict);
  return step ? { type: "essential", step } : { type: "harm" };
}
