import { randomUUID } from "node:crypto";
import {
  MINUTE,
  newToken,
  Refusal,
  type Clock,
  type Database,
  type Tickets,
} from "#server/platform";
import {
  checksSchema,
  GoogleError,
  type GoogleClient,
  type GoogleProfile,
} from "./google-client.ts";
import { findUser, insertUser, updateUser } from "./store.ts";

export const TRIP_MS = 15 * MINUTE;
const EXCHANGE_MS = 5 * MINUTE;
const NAME_LENGTH = 100;

/** `trip` is a secret in a cookie, which ties every step to the browser that began. */
export interface GoogleSignIn {
  /** With `userId`, the trip links Google to that account. */
  begin(userId?: string): Promise<{ url: string; trip: string }>;
  /** Gives the address to send her on to. It never fails for a reason of Google's. */
  finish(
    trip: string,
    search: URLSearchParams,
    signedInId: string | undefined,
  ): Promise<{ to: string; error?: GoogleError }>;
  /** Gives the id of the user whom the token signs in. */
  exchange(trip: string, token: string): Promise<string>;
  unlink(userId: string): Promise<void>;
}

/** Shaped as the callback page expects. It is checked against its stored hash, not by a signature. */
function exchangeToken(expiresAt: number): string {
  const encoded = [{ typ: "bedside-ticket" }, { exp: Math.floor(expiresAt / 1000) }].map((part) =>
    Buffer.from(JSON.stringify(part)).toString("base64url"),
  );
  return [...encoded, newToken()].join(".");
}

export function createGoogleSignIn(deps: {
  db: Database;
  clock: Clock;
  tickets: Tickets;
  client: GoogleClient | undefined;
}): GoogleSignIn {
  const { db, clock, tickets, client } = deps;

  function configured(): GoogleClient {
    if (!client) throw new GoogleError("google_not_configured");
    return client;
  }

  /** An email that already has an account is never merged: its owner links Google from inside it. */
  async function accountFor({ sub, email, name, picture }: GoogleProfile): Promise<string> {
    const now = clock.now();
    const linked = await findUser(db, "googleId", sub);
    const seen = { picture: picture ?? null, googleEmail: email, lastLoginAt: now };
    const given = name
      ?.replace(/\p{Cc}/gu, "")
      .trim()
      .slice(0, NAME_LENGTH);
    const row = linked
      ? await updateUser(db, linked.id, seen)
      : await insertUser(db, {
          ...seen,
          id: randomUUID(),
          email,
          name: given?.length ? given : email.slice(0, email.indexOf("@")),
          role: "learner",
          passwordHash: null,
          googleId: sub,
          onLeaderboard: 0,
          createdAt: now,
        });
    if (!row) throw new GoogleError("email_exists_or_google_id_exists");
    return row.id;
  }

  async function link(userId: string, { sub, email, picture }: GoogleProfile): Promise<void> {
    if (((await findUser(db, "googleId", sub))?.id ?? userId) !== userId)
      throw new GoogleError("email_exists_or_google_id_exists");
    await updateUser(db, userId, { googleId: sub, googleEmail: email, picture: picture ?? null });
  }

  return {
    async begin(userId) {
      const { url, checks } = await configured().begin();
      const trip = newToken();
      await tickets.issue("google-trip", trip, {
        userId,
        details: JSON.stringify(checks),
        lifetimeMs: TRIP_MS,
      });
      return { url, trip };
    },

    async finish(trip, search, signedInId) {
      const ticket = await tickets.redeem("google-trip", trip);
      try {
        const google = configured();
        if (!ticket || (ticket.userId && ticket.userId !== signedInId))
          throw new GoogleError("auth_failed");
        const profile = await google.finish(search, checksSchema.parse(JSON.parse(ticket.details)));
        if (ticket.userId) {
          await link(ticket.userId, profile);
          return { to: "/dashboard?google=linked" };
        }
        const token = exchangeToken(clock.now() + EXCHANGE_MS);
        await tickets.issue("google-exchange", trip + token, {
          userId: await accountFor(profile),
          lifetimeMs: EXCHANGE_MS,
        });
        return { to: `/auth-callback?token=${token}` };
      } catch (error) {
        if (!(error instanceof GoogleError)) throw error;
        return {
          error,
          to: signedInId ? `/dashboard?google=${error.code}` : `/login?error=${error.code}`,
        };
      }
    },

    async exchange(trip, token) {
      if (!client) throw new Refusal("signed-out", "Google sign-in is not set up on this site.");
      const userId = (await tickets.redeem("google-exchange", trip + token))?.userId;
      if (!userId) throw new Refusal("signed-out", "Invalid or expired authentication token");
      return userId;
    },

    async unlink(userId) {
      await updateUser(db, userId, { googleId: null, googleEmail: null, picture: null });
    },
  };
}
