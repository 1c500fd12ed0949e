import type { FastifyBaseLogger } from "fastify";
import {
  createTickets,
  DAY,
  hashPassword,
  HOUR,
  MINUTE,
  newToken,
  Refusal,
  verifyPassword,
  type Clock,
  type Config,
  type Database,
  type Limit,
  type Mail,
  type Mailer,
  type Throttle,
} from "#server/platform";
import { mails } from "./mails.ts";
import { findUser, updateUser, type UserRow } from "./store.ts";

export interface Passwords {
  /** Asks for the password again, before a change to how she signs in. */
  confirm(userId: string, password: string): Promise<void>;
  change(
    userId: string,
    passwords: { currentPassword: string; newPassword: string },
  ): Promise<void>;
  /** It answers alike, and as fast, whether or not the email has an account. */
  forgot(email: string, address: string): Promise<void>;
  /** Gives the id of the user whose password it now is. */
  reset(token: string, password: string): Promise<string>;
  /** Waits for mail that is still on its way. */
  close(): Promise<void>;
}

const MAILED_LINK_MINUTES = 30;
const LIMITS = {
  confirm: { what: "wrong passwords", max: 10, windowMs: 15 * MINUTE },
  email: { what: "reset mails for this email", max: 3, windowMs: HOUR },
  network: { what: "reset mails from this network", max: 60, windowMs: HOUR },
};

export const emailLogInLimit = (email: string): Limit => ({
  what: "log-in attempts",
  key: email,
  max: 50,
  windowMs: 15 * MINUTE,
});

export function refuseShortPassword(
  password: string,
  { minPasswordLength }: Config,
  field = "password",
): void {
  if (password.length < minPasswordLength)
    throw new Refusal("invalid", `Password must be at least ${minPasswordLength} characters long`, {
      field,
    });
}

/** The path of a link that resets this email's password. Undefined if it has no account. */
export async function issueResetPath(
  { db, clock }: { db: Database; clock: Clock },
  email: string,
  lifetimeMs = DAY,
): Promise<string | undefined> {
  const user = await findUser(db, "email", email);
  if (!user) return undefined;
  const token = newToken();
  await createTickets(db, clock).issue("reset", token, { userId: user.id, lifetimeMs });
  // In the fragment, the token stays out of every proxy's log.
  return `/reset-password#${token}`;
}

/** Ends every session, and every link that is still open. */
async function replacePassword(
  trx: Database,
  userId: string,
  passwordHash: string,
): Promise<UserRow> {
  const user = await updateUser(trx, userId, { passwordHash });
  if (!user) throw new Refusal("signed-out", "This account no longer exists.");
  await trx.deleteFrom("sessions").where("userId", "=", userId).execute();
  await trx.deleteFrom("tickets").where("userId", "=", userId).execute();
  return user;
}

export function createPasswords(deps: {
  db: Database;
  clock: Clock;
  throttle: Throttle;
  config: Config;
  mailer: Mailer | undefined;
  log: FastifyBaseLogger;
}): Passwords {
  const { db, clock, throttle, config, mailer, log } = deps;
  const site = config.publicUrl ?? "";
  const sending = new Set<Promise<void>>();

  function sendLater(write: () => Mail | Promise<Mail | undefined>): void {
    if (!mailer) return;
    const sent = Promise.resolve(write())
      .then((mail) => mail && mailer.send(mail))
      .catch((error: unknown) => log.error({ err: error }, "A mail could not be sent"))
      .finally(() => sending.delete(sent));
    sending.add(sent);
  }

  async function confirm(userId: string, password: string): Promise<void> {
    const limit = { ...LIMITS.confirm, key: userId };
    await throttle.spend(limit);
    const stored = (await findUser(db, "id", userId))?.passwordHash ?? null;
    // Not a 401, which would tell the page that her sign-in has lapsed.
    if (!(await verifyPassword(stored, password)))
      throw new Refusal("forbidden", "That is not your current password.");
    await throttle.forget(limit);
  }

  return {
    confirm,

    async change(userId, { currentPassword, newPassword }) {
      refuseShortPassword(newPassword, config, "newPassword");
      const before = await findUser(db, "id", userId);
      await confirm(userId, currentPassword);
      const hash = await hashPassword(newPassword);
      const { email } = await db.transaction().execute(async (trx) => {
        // The write locks her row. A reset that came in since the check must not be overwritten.
        const { passwordHash } =
          (await updateUser(trx, userId, { lastLoginAt: clock.now() })) ?? {};
        if (passwordHash !== before?.passwordHash)
          throw new Refusal("signed-out", "Please log in again.");
        return replacePassword(trx, userId, hash);
      });
      sendLater(() => mails.changed(email, site));
    },

    async forgot(email, address) {
      if (!mailer)
        throw new Refusal(
          "conflict",
          "This site cannot send mail. Ask the people who run it for a reset link.",
        );
      await throttle.spend({ ...LIMITS.network, key: address });
      await throttle.spend({ ...LIMITS.email, key: email });
      sendLater(async () => {
        const path = await issueResetPath(deps, email, MAILED_LINK_MINUTES * MINUTE);
        return path === undefined
          ? undefined
          : mails.reset(email, site + path, MAILED_LINK_MINUTES);
      });
    },

    async reset(token, password) {
      refuseShortPassword(password, config);
      const { id, email } = await db.transaction().execute(async (trx) => {
        const userId = (await createTickets(trx, clock).redeem("reset", token))?.userId;
        if (!userId)
          throw new Refusal(
            "forbidden",
            "This link has been used, or it has expired. Ask for a new one.",
          );
        const user = await replacePassword(trx, userId, await hashPassword(password));
        // Whoever had the account may have linked a Google account of their own to it.
        const isForeign = user.googleEmail !== null && user.googleEmail !== user.email;
        const unlinked = isForeign ? { googleId: null, googleEmail: null, picture: null } : {};
        await updateUser(trx, userId, { ...unlinked, lastLoginAt: clock.now() });
        return user;
      });
      await throttle.forget(emailLogInLimit(email));
      sendLater(() => mails.changed(email, site));
      return id;
    },

    async close() {
      await Promise.all(sending);
    },
  };
}
