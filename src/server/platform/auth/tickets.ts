import type { Clock } from "../clock.ts";
import type { Database, Tables } from "../db/tables.ts";
import { hashToken } from "./tokens.ts";

type Purpose = Tables["tickets"]["purpose"];

export interface Ticket {
  userId: string | null;
  details: string;
}

/** Secrets that work once, on any instance. Only their hashes are stored. */
export interface Tickets {
  issue(
    purpose: Purpose,
    token: string,
    ticket: Partial<Ticket> & { lifetimeMs: number },
  ): Promise<void>;
  redeem(purpose: Purpose, token: string): Promise<Ticket | undefined>;
}

export function createTickets(db: Database, clock: Clock): Tickets {
  return {
    async issue(purpose, token, { lifetimeMs, userId = null, details = "" }) {
      const now = clock.now();
      await db.deleteFrom("tickets").where("expiresAt", "<=", now).execute();
      const ticket = {
        tokenHash: hashToken(token),
        purpose,
        userId,
        details,
        expiresAt: now + lifetimeMs,
      };
      await db.insertInto("tickets").values(ticket).execute();
    },

    redeem: (purpose, token) =>
      db
        .deleteFrom("tickets")
        .where((eb) => eb.and({ tokenHash: hashToken(token), purpose }))
        .where("expiresAt", ">", clock.now())
        .returning(["userId", "details"])
        .executeTakeFirst(),
  };
}
