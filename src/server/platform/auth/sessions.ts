import { DAY, type Clock } from "../clock.ts";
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

    identify: (token) =>
      db
        .selectFrom("sessions")
        .innerJoin("users", "users.id", "sessions.userId")
        .select(["users.id", "users.role"])
        .where("tokenHash", "=", hashToken(token))
        .where("expiresAt", ">", clock.now())
        .executeTakeFirst(),

    async closeOthers(userId, token) {
      const others = db.deleteFrom("sessions").where("tokenHash", "<>", hashToken(token));
      await others.where("userId", "=", userId).execute();
    },

    async close(token) {
      await db.deleteFrom("sessions").where("tokenHash", "=", hashToken(token)).execute();
    },
  };
}
