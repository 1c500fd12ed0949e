import { average, best, sum } from "#domain/scoring";
import type { Verdict } from "#domain/verdict";
import type { SkillAttempt } from "./skill-progress.ts";

export interface ActivityStats {
  attempts: number;
  passes: number;
  averageScore: number;
  bestScore: number;
  timeSpent: number;
}

export function activityStats(
  attempts: readonly { verdict: Verdict; seconds: number; isRated?: boolean }[],
): ActivityStats {
  const rated = attempts.filter(({ isRated = true }) => isRated);
  const scores = rated.map(({ verdict }) => verdict.score);
  return {
    attempts: attempts.length,
    passes: rated.filter(({ verdict }) => verdict.passed).length,
    averageScore: average(scores),
    bestScore: best(scores),
    timeSpent: sum(attempts.map(({ seconds }) => seconds)),
  };
}

export interface MissedStep {
  skillId: string;
  stepId: string;
  misses: number;
}

const MISSED_STEPS_LISTED = 5;

/** The steps missed most often. `attempts` is oldest first: doing a step right clears its count. */
export function mostMissedSteps(
  attempts: readonly Pick<SkillAttempt, "skillId" | "verdict">[],
  limit = MISSED_STEPS_LISTED,
): MissedStep[] {
  const missed = new Map<string, MissedStep>();
  for (const { skillId, verdict } of attempts) {
    for (const { stepId, status } of verdict.steps) {
      const key = `${skillId}/${stepId}`;
      if (status === "done") missed.delete(key);
      else missed.set(key, { skillId, stepId, misses: (missed.get(key)?.misses ?? 0) + 1 });
    }
  }
  return [...missed.values()].sort((a, b) => b.misses - a.misses).slice(0, limit);
}
