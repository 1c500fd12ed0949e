import type { Reply } from "#contract";
import { findStep, type Catalogue } from "#domain/catalogue";
import {
  activityStats,
  mostMissedSteps,
  skillProgress,
  summarize,
  type PracticeKind,
  type ProgressSummary,
  type SkillAttempt,
  type SkillProgress,
} from "#domain/progress";
import { skillById } from "#server/catalogue";
import { isoTime, Refusal, type Clock, type Database } from "#server/platform";
import { currentAttempts, type StoredAttempt } from "./attempts.ts";
import { leaderboardFor, withPointsUpdated, type Leaderboard } from "./leaderboard.ts";
import { appendMarker, roundOf, startTimes } from "./markers.ts";

export interface Progress {
  summary(userId: string): Promise<ProgressSummary>;
  stats(userId: string): Promise<Reply<"GET /progress/stats">>;
  ofSkill(userId: string, skillId: string): Promise<SkillProgress>;
  /** How many times the skill has been reset. */
  round(userId: string, skillId: string): Promise<number>;
  mark(userId: string, skillId: string, type: "start" | "reset"): Promise<SkillProgress>;
  confirmStar(userId: string, skillId: string, kind: PracticeKind): Promise<SkillProgress>;
  leaderboard(viewerId: string, skillId: string, limit: number): Promise<Leaderboard>;
}

function atSkills(attempts: readonly StoredAttempt[]): SkillAttempt[] {
  return attempts.flatMap(({ activity, skillId, happenedAt, ...rest }) =>
    activity === "quiz" || skillId === null
      ? []
      : { ...rest, activity, skillId, at: isoTime(happenedAt) },
  );
}

function progressIn(
  skillId: string,
  attempts: readonly SkillAttempt[],
  starts: ReadonlyMap<string, number>,
): SkillProgress {
  const startedAt = starts.get(skillId);
  const own = attempts.filter((attempt) => attempt.skillId === skillId);
  return skillProgress(skillId, own, startedAt === undefined ? null : isoTime(startedAt));
}

const only = (attempts: StoredAttempt[], wanted: StoredAttempt["activity"]): StoredAttempt[] =>
  attempts.filter(({ activity }) => activity === wanted);

export function createProgress(deps: {
  db: Database;
  clock: Clock;
  catalogue: Catalogue;
}): Progress {
  const { db, clock, catalogue } = deps;

  async function ofSkill(userId: string, skillId: string): Promise<SkillProgress> {
    const { id } = skillById(catalogue, skillId);
    const attempts = atSkills(await currentAttempts(db, userId, id));
    return progressIn(id, attempts, await startTimes(db, userId));
  }

  return {
    ofSkill,

    round: (userId, skillId) => roundOf(db, userId, skillId),

    async summary(userId) {
      const attempts = await currentAttempts(db, userId);
      const skillAttempts = atSkills(attempts);
      const starts = await startTimes(db, userId);
      const skills = [...catalogue.skills.keys()].map((id) =>
        progressIn(id, skillAttempts, starts),
      );
      return summarize(skills, activityStats(only(attempts, "quiz")).timeSpent);
    },

    async stats(userId) {
      const attempts = await currentAttempts(db, userId);
      const missedSteps = mostMissedSteps(atSkills(attempts)).flatMap((missed) => {
        const skill = catalogue.skills.get(missed.skillId);
        const step = skill && findStep(skill, missed.stepId);
        return step ? { ...missed, stepName: step.name } : [];
      });
      return {
        chat: activityStats(only(attempts, "chat")),
        simulation: activityStats(only(attempts, "simulation")),
        quiz: activityStats(only(attempts, "quiz")),
        missedSteps,
      };
    },

    async mark(userId, skillId, type) {
      const { id } = skillById(catalogue, skillId);
      const key = { userId, skillId: id };
      await withPointsUpdated(db, key, (trx) =>
        appendMarker(trx, { ...key, type, createdAt: clock.now() }),
      );
      return ofSkill(userId, id);
    },

    async confirmStar(userId, skillId, kind) {
      const progress = await ofSkill(userId, skillId);
      if (kind === "chat" ? progress.chatSimCompleted : progress.patientSimCompleted)
        return progress;
      throw new Refusal("conflict", `Pass this skill's ${kind} to earn its star.`);
    },

    leaderboard: (viewerId, skillId, limit) =>
      leaderboardFor(db, { skillId: skillById(catalogue, skillId).id, viewerId, limit }),
  };
}
