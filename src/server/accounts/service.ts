import { randomUUID } from "node:crypto";
import type { Download, Received, User } from "#contract";
import {
  flag,
  hashPassword,
  HOUR,
  MINUTE,
  Refusal,
  verifyPassword,
  type Clock,
  type Config,
  type Database,
  type Limit,
  type Throttle,
} from "#server/platform";
import { withPointsUpdated } from "#server/progress";
import { exportData } from "./data-export.ts";
import { emailLogInLimit, refuseShortPassword } from "./passwords.ts";
import { deleteUser, findUser, insertUser, toUser, updateUser, type UserRow } from "./store.ts";

export interface Accounts {
  register(details: Received<"POST /auth/register">["body"], address: string): Promise<User>;
  logIn(credentials: Received<"POST /auth/login">["body"], address: string): Promise<User>;
  profile(id: string): Promise<User>;
  update(id: string, changes: Received<"PUT /oauth/profile">["body"]): Promise<User>;
  exportData(id: string): Promise<Download>;
  remove(id: string): Promise<void>;
}

const signUpLimit = (address: string): Limit => ({
  what: "sign-ups from this network",
  key: address,
  max: 200,
  windowMs: HOUR,
});

/** The tight limit is on one email from one address, so a stranger cannot easily lock her out. */
function logInLimits(email: string, address: string): Record<"network" | "pair" | "email", Limit> {
  const logIns = { what: "log-in attempts", windowMs: 15 * MINUTE };
  return {
    network: { ...logIns, key: address, max: 400 },
    pair: { ...logIns, key: `${email} ${address}`, max: 10 },
    email: emailLogInLimit(email),
  };
}

const wrongLogIn = (): Refusal => new Refusal("signed-out", "That email or password is not right.");

function existing(row: UserRow | undefined): User {
  if (!row) throw new Refusal("signed-out", "This account no longer exists.");
  return toUser(row);
}

export function createAccounts(deps: {
  db: Database;
  clock: Clock;
  throttle: Throttle;
  config: Config;
}): Accounts {
  const { db, clock, throttle, config } = deps;
  return {
    async register({ name, email, password }, address) {
      refuseShortPassword(password, config);
      await throttle.spend(signUpLimit(address));
      const now = clock.now();
      const row = await insertUser(db, {
        id: randomUUID(),
        email,
        name,
        role: "learner",
        passwordHash: await hashPassword(password),
        googleId: null,
        googleEmail: null,
        picture: null,
        onLeaderboard: 0,
        createdAt: now,
        lastLoginAt: now,
      });
      if (row) return toUser(row);
      throw new Refusal("conflict", "An account with this email already exists.", {
        field: "email",
      });
    },

    async logIn({ email, password }, address) {
      // Counted before the check, so that guesses sent all at once cannot slip past the limit.
      const limits = logInLimits(email, address);
      for (const limit of Object.values(limits)) await throttle.spend(limit);
      const row = await findUser(db, "email", email);
      const matches = await verifyPassword(row?.passwordHash ?? null, password);
      if (!row || !matches) throw wrongLogIn();
      await throttle.forget(limits.pair);
      await throttle.forget(limits.email);
      const current = await updateUser(db, row.id, { lastLoginAt: clock.now() });
      // The check is slow, and a reset may have come in meanwhile.
      if (current?.passwordHash !== row.passwordHash) throw wrongLogIn();
      return toUser(current);
    },

    profile: async (id) => existing(await findUser(db, "id", id)),

    async update(id, { name, onLeaderboard }) {
      const changes = {
        name,
        ...(onLeaderboard !== undefined && { onLeaderboard: flag(onLeaderboard) }),
      };
      return existing(
        await withPointsUpdated(db, { userId: id }, (trx) => updateUser(trx, id, changes)),
      );
    },

    exportData: (id) => exportData(deps, id),

    remove: (id) => deleteUser(db, id),
  };
}
