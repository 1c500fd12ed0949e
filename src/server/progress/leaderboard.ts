import { sql } from "kysely";
import type { Reply } from "#contract";
import { LEVEL_BONUS, publicName, withRanks } from "#domain/progress";
import { inTransaction, type Database } from "#server/platform";
import { currentRound } from "./markers.ts";

export type Leaderboard = Reply<"GET /progress/leaderboard/:skillId">["leaderboard"];

/**
 * Makes a change to a learner's record, and works out her points again with it. They are those of
 * her best chat and her best simulation, among her passes, and are stored only while she has joined.
 */
export function withPointsUpdated<Result>(
  db: Database,
  key: { userId: string; skillId?: string },
  change: (trx: Database) => Promise<Result>,
): Promise<Result> {
  const { userId } = key;
  return inTransaction(db, async (trx) => {
    const user = trx.updateTable("users").where("id", "=", userId);
    await user.set({ onLeaderboard: sql`on_leaderboard` }).execute();
    const result = await change(trx);
    const bestPasses = trx
      .selectFrom("attempts")
      .innerJoin("users", "users.id", "attempts.userId")
      .where((eb) => eb.and({ ...key, onLeaderboard: 1, verified: 1, passed: 1 }))
      .where("skillId", "is not", null)
      .where("round", "=", (eb) => currentRound(userId, eb.ref("attempts.skillId")))
      .groupBy(["userId", "skillId", "activity"])
      .select(["userId", "skillId"])
      .select(sql<number>`max(score + level * ${sql.lit(LEVEL_BONUS)})`.as("points"));
    const totals = trx
      .selectFrom(bestPasses.as("best"))
      .groupBy(["userId", "skillId"])
      .select(({ fn }) => ["userId", "skillId", fn.sum("points").as("points")]);
    await trx
      .deleteFrom("leaderboardPoints")
      .where((eb) => eb.and(key))
      .execute();
    await trx
      .insertInto("leaderboardPoints")
      .columns(["userId", "skillId", "points"])
      .expression(totals)
      .execute();
    return result;
  });
}

export async function leaderboardFor(
  db: Database,
  { skillId, viewerId, limit }: { skillId: string; viewerId: string; limit: number },
): Promise<Leaderboard> {
  const rows = await db
    .selectFrom("leaderboardPoints")
    .innerJoin("users", "users.id", "userId")
    .select(["userId", "name", "points"])
    .where("skillId", "=", skillId)
    .orderBy("points", "desc")
    .orderBy("userId")
    .limit(limit)
    .execute();
  return withRanks(
    rows.map(({ userId, name, points }) => ({
      name: publicName(name),
      points,
      isYou: userId === viewerId,
    })),
  );
}
