import { sql } from "kysely";
import { hashToken } from "./auth/tokens.ts";
import { MINUTE, type Clock } from "./clock.ts";
import type { Database } from "./db/tables.ts";
import { Refusal } from "./errors.ts";

export interface Limit {
  /** What is counted, as the refusal names it: "log-in attempts". */
  what: string;
  key: string;
  max: number;
  windowMs: number;
}

/** Counts rare, costly actions in the database, so that a restart or a second instance agrees. */
export interface Throttle {
  /** Counts one more, and refuses once past the limit. */
  spend(limit: Limit): Promise<void>;
  forget(limit: Limit): Promise<void>;
}

export const noThrottle: Throttle = {
  spend: () => Promise.resolve(),
  forget: () => Promise.resolve(),
};

// Hashed, so that the table holds no email or network address.
const rowKeyOf = ({ what, key }: Omit<Limit, "max">): string => hashToken(`${what}:${key}`);

export async function countUp(
  db: Database,
  now: number,
  limit: Omit<Limit, "max">,
  by = 1,
): Promise<{ count: number; resetsAt: number }> {
  await db.deleteFrom("throttles").where("resetsAt", "<=", now).execute();
  return db
    .insertInto("throttles")
    .values({ key: rowKeyOf(limit), count: by, resetsAt: now + limit.windowMs })
    .onConflict((row) => row.column("key").doUpdateSet({ count: sql`throttles.count + ${by}` }))
    .returning(["count", "resetsAt"])
    .executeTakeFirstOrThrow();
}

export function createThrottle(db: Database, clock: Clock): Throttle {
  return {
    async spend(limit) {
      const now = clock.now();
      const { count, resetsAt } = await countUp(db, now, limit);
      if (count <= limit.max) return;
      const minutes = Math.ceil((resetsAt - now) / MINUTE);
      const wait = minutes === 1 ? "1 minute" : `${minutes} minutes`;
      throw new Refusal("throttled", `Too many ${limit.what}. Please try again in ${wait}.`, {
        retryAfterSeconds: Math.ceil((resetsAt - now) / 1000),
      });
    },

    async forget(limit) {
      await db.deleteFrom("throttles").where("key", "=", rowKeyOf(limit)).execute();
    },
  };
}
