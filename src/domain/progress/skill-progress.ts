import { best, clamp, sum } from "#domain/scoring";
import type { Verdict } from "#domain/verdict";

export const PRACTICE_KINDS = ["chat", "simulation"] as const;
export type PracticeKind = (typeof PRACTICE_KINDS)[number];

/** An attempt at a skill, as it was judged when it arrived. */
export interface SkillAttempt {
  activity: PracticeKind;
  skillId: string;
  verdict: Verdict;
  seconds: number;
  /** An ISO time in UTC. */
  at: string;
}

export interface HalfProgress {
  isCompleted: boolean;
  attempts: number;
  bestScore: number;
  timeSpent: number;
  /** From the best attempt. */
  completedSteps: { stepId: string; completedAt: string }[];
}

export interface SkillProgress {
  skillId: string;
  /** Null until the skill is started. */
  lastUpdated: string | null;
  isCompleted: boolean;
  completionPercentage: number;
  patientSimCompleted: boolean;
  chatSimCompleted: boolean;
  /** One for each half that is passed. */
  stars: number;
  timeSpent: number;
  patientSimProgress: HalfProgress;
  chatSimProgress: HalfProgress;
}

const PASSED_HALF = 50;
/** Two near misses stay below 50%, so half a bar always stands for a real pass. */
const MOST_FOR_UNPASSED_HALF = 24;

function doneSteps({ verdict, at }: SkillAttempt): HalfProgress["completedSteps"] {
  const done = verdict.steps.filter(({ status }) => status === "done");
  return done.map(({ stepId }) => ({ stepId, completedAt: at }));
}

function halfProgress(attempts: readonly SkillAttempt[]): HalfProgress {
  const [top] = attempts.toSorted(
    ({ verdict: a }, { verdict: b }) => Number(b.passed) - Number(a.passed) || b.score - a.score,
  );
  return {
    isCompleted: top?.verdict.passed ?? false,
    attempts: attempts.length,
    bestScore: best(attempts.map(({ verdict }) => verdict.score)),
    timeSpent: sum(attempts.map(({ seconds }) => seconds)),
    completedSteps: top ? doneSteps(top) : [],
  };
}

/** How much of one skill is complete, from 0 to 100. */
export function completionOf(
  attempts: readonly Pick<SkillAttempt, "activity" | "verdict">[],
): number {
  const shares = PRACTICE_KINDS.map((kind) => {
    const verdicts = attempts
      .filter(({ activity }) => activity === kind)
      .map(({ verdict }) => verdict);
    const bestScore = best(verdicts.map(({ score }) => score));
    return verdicts.some(({ passed }) => passed)
      ? PASSED_HALF
      : Math.round((MOST_FOR_UNPASSED_HALF * bestScore) / 100);
  });
  return sum(shares);
}

/** Chat and simulation are half a skill each, and a worse attempt never takes anything away. */
export function skillProgress(
  skillId: string,
  attempts: readonly SkillAttempt[],
  startedAt: string | null,
): SkillProgress {
  const simulation = halfProgress(attempts.filter(({ activity }) => activity === "simulation"));
  const chat = halfProgress(attempts.filter(({ activity }) => activity === "chat"));
  return {
    skillId,
    lastUpdated:
      attempts
        .map(({ at }) => at)
        .sort()
        .at(-1) ?? startedAt,
    isCompleted: simulation.isCompleted && chat.isCompleted,
    completionPercentage: completionOf(attempts),
    patientSimCompleted: simulation.isCompleted,
    chatSimCompleted: chat.isCompleted,
    stars: Number(simulation.isCompleted) + Number(chat.isCompleted),
    timeSpent: simulation.timeSpent + chat.timeSpent,
    patientSimProgress: simulation,
    chatSimProgress: chat,
  };
}

/** A tab left open overnight is not study. */
const LONGEST_ATTEMPT_SECONDS = 2 * 60 * 60;

export function studySeconds(reported: number): number {
  return Math.round(clamp(reported, 0, LONGEST_ATTEMPT_SECONDS));
}
