import { DAY, type Clock } from "../clock.ts";
import { precompiled } from "../db/precompiled.ts";
import type { Database } from "../db/tables.ts";
import { hashToken, newToken } from "./tokens.ts";

export const SESSION_LIFETIME_MS = 30 * DAY;

export interface Learner {
  id: string;
  role: "learner" | "admin";
}

export interface Sessions {
  /** Returns the token that the browser keeps. */
  open(userId: string): Promise<string>;
  identify(token: string): Promise<Learner | undefined>;
  close(token: string): Promise<void>;
  closeOthers(userId: string, token: string): Promise<void>;
}

const holderOf = precompiled((db, { tokenHash, now }: { tokenHash: string; now: number }) =>
  db
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "sessions.userId")
    .select(["users.id", "users.role"])
    .where("tokenHash", "=", tokenHash)
    .where("expiresAt", ">", now),
);

export function createSessions(db: Database, clock: Clock): Sessions {
  return {
    async open(userId) {
      const token = newToken();
      const now = clock.now();
      await db.deleteFrom("sessions").where("expiresAt", "<=", now).execute();
      await db
        .insertInto("sessions")
        .values({ tokenHash: hashToken(token), userId, expiresAt: now + SESSION_LIFETIME_MS })
        .execute();
      return token;
    },

    identify: async (token) =>
      (await holderOf(db, { tokenHash: hashToken(token), now: clock.now() }))[0],

    async closeOthers(userId, token) {
      const others = db.deleteFrom("sessions").where("tokenHash", "<>", hashToken(token));
      await others.where("userId", "=", userId).execute();
    },

    async close(token) {
      await db.deleteFrom("sessions").where("tokenHash", "=", hashToken(token)).execute();
    },
  };
}
