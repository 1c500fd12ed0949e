import { studySeconds } from "#domain/progress";
import type { Verdict } from "#domain/verdict";
import { flag, type Database, type Tables } from "#server/platform";
import { withPointsUpdated } from "./leaderboard.ts";
import { currentRound } from "./markers.ts";

type Row = Tables["attempts"];
type AttemptKey = Pick<Row, "userId" | "activity" | "id">;

export interface NewAttempt extends AttemptKey {
  kind?: Row["kind"];
  skillId: string | null;
  level: number;
  seed: number;
  contentVersion: string;
  hintsUsed: number;
  /** She looked something up. It is stored as one more hint. */
  isAided?: boolean;
  verified: boolean;
  isRated?: boolean;
  verdict: Verdict;
  seconds: number;
  log?: unknown;
  happenedAt: number;
  arrivedAt: number;
}

export interface StoredAttempt extends Pick<
  Row,
  "id" | "kind" | "activity" | "skillId" | "level" | "hintsUsed" | "seconds" | "happenedAt"
> {
  verified: boolean;
  isRated: boolean;
  verdict: Verdict;
}

const COLUMNS = [
  "id",
  "kind",
  "level",
  "hintsUsed",
  "verified",
  "activity",
  "skillId",
  "seconds",
  "happenedAt",
  "isRated",
  "passed",
  "score",
  "steps",
] as const;

function fromRow(row: Pick<Row, (typeof COLUMNS)[number]>): StoredAttempt {
  const { verified, isRated, passed, score, steps, ...rest } = row;
  return {
    ...rest,
    verified: verified === 1,
    isRated: isRated === 1,
    verdict: { passed: passed === 1, score, steps: JSON.parse(steps) as Verdict["steps"] },
  };
}

async function insertAttempt(db: Database, attempt: NewAttempt): Promise<void> {
  const {
    verdict,
    verified,
    log,
    seconds,
    isAided,
    kind = "practice",
    isRated = true,
    ...rest
  } = attempt;
  await db
    .insertInto("attempts")
    .values({
      ...rest,
      kind,
      hintsUsed: attempt.hintsUsed + (isAided ? 1 : 0),
      round: currentRound(attempt.userId, attempt.skillId),
      verified: flag(verified),
      isRated: flag(isRated),
      passed: flag(verdict.passed),
      score: verdict.score,
      steps: JSON.stringify(verdict.steps),
      seconds: studySeconds(seconds),
      log: log === undefined ? null : JSON.stringify(log),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** An attempt that is already stored stays as it is, so a repeated request counts once. */
export function appendAttempt(db: Database, attempt: NewAttempt): Promise<void> {
  const { userId, skillId, verdict } = attempt;
  const insert = (trx: Database): Promise<void> => insertAttempt(trx, attempt);
  return skillId !== null && verdict.passed
    ? withPointsUpdated(db, { userId, skillId }, insert)
    : insert(db);
}

export async function findAttempt(
  db: Database,
  key: AttemptKey,
): Promise<StoredAttempt | undefined> {
  const row = await db
    .selectFrom("attempts")
    .select(COLUMNS)
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  return row && fromRow(row);
}

/** A learner's attempts, leaving out those from before a skill's reset. */
export async function currentAttempts(
  db: Database,
  userId: string,
  skillId?: string,
): Promise<StoredAttempt[]> {
  const rows = await db
    .selectFrom("attempts")
    .select(COLUMNS)
    .where((eb) => eb.and({ userId, skillId }))
    .where("round", "=", (eb) => currentRound(userId, eb.ref("attempts.skillId")))
    .orderBy("happenedAt")
    .execute();
  return rows.map(fromRow);
}
