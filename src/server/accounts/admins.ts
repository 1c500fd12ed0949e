import { sql } from "kysely";
import type { Received, Reply, User } from "#contract";
import {
  DAY,
  hashToken,
  holding,
  newToken,
  pageOf,
  Refusal,
  type Clock,
  type Database,
} from "#server/platform";
import { issueResetPath } from "./passwords.ts";
import { findUser, toUser, updateUser } from "./store.ts";

/** There is no default admin. The first one is made by whoever can read the server's console. */
export interface Admins {
  /** A one-use token that makes an admin, for as long as there is none. */
  offerClaim(): Promise<string | undefined>;
  claim(userId: string, token: string): Promise<void>;
  /** False if no account has this email. */
  grant(email: string): Promise<boolean>;
  revoke(email: string): Promise<boolean>;
  setRole(userId: string, role: User["role"]): Promise<void>;
  /** For a site that sends no mail. Gives the path at which a learner chooses a new password. */
  passwordLink(userId: string): Promise<string>;
  list(query: Received<"GET /admin/users">["query"]): Promise<Reply<"GET /admin/users">>;
}

async function promote(db: Database, userId: string): Promise<void> {
  await updateUser(db, userId, { role: "admin" });
  await db.deleteFrom("adminClaims").execute();
}

async function demote(trx: Database, userId: string): Promise<void> {
  // Writing to every admin's row locks them, so two admins cannot demote each other at once.
  const admins = await trx
    .updateTable("users")
    .set({ role: "admin" })
    .where("role", "=", "admin")
    .returning("id")
    .execute();
  if (admins.length === 1 && admins[0]?.id === userId)
    throw new Refusal("conflict", "This is the only admin. Make another one first.");
  await updateUser(trx, userId, { role: "learner" });
}

export function createAdmins({ db, clock }: { db: Database; clock: Clock }): Admins {
  const change = (column: "id" | "email", value: string, role: User["role"]): Promise<boolean> =>
    db.transaction().execute(async (trx) => {
      const user = await findUser(trx, column, value);
      if (user) await (role === "admin" ? promote : demote)(trx, user.id);
      return user !== undefined;
    });

  return {
    async offerClaim() {
      const admins = db.selectFrom("users").select("id").where("role", "=", "admin");
      if (await admins.executeTakeFirst()) return undefined;
      const token = newToken();
      const claim = { tokenHash: hashToken(token), expiresAt: clock.now() + DAY };
      await db.insertInto("adminClaims").values(claim).execute();
      return token;
    },

    claim: (userId, token) =>
      db.transaction().execute(async (trx) => {
        const used = await trx
          .deleteFrom("adminClaims")
          .where("tokenHash", "=", hashToken(token))
          .where("expiresAt", ">", clock.now())
          .returning("tokenHash")
          .executeTakeFirst();
        if (!used) throw new Refusal("forbidden", "This link has been used, or it has expired.");
        await promote(trx, userId);
      }),

    grant: (email) => change("email", email, "admin"),
    revoke: (email) => change("email", email, "learner"),

    async setRole(userId, role) {
      if (!(await change("id", userId, role)))
        throw new Refusal("not-found", "No account has this id.");
    },

    async passwordLink(userId) {
      const user = await findUser(db, "id", userId);
      // One admin must not be able to act as another.
      if (user?.role === "admin")
        throw new Refusal("conflict", "An admin's link is made with bedside reset-password.");
      const path = user && (await issueResetPath({ db, clock }, user.email));
      if (!path) throw new Refusal("not-found", "No account has this id.");
      return path;
    },

    async list({ search, role, ...page }) {
      const users = db
        .selectFrom("users")
        .selectAll()
        .where((eb) => eb.and({ role }))
        // The database lowers both sides, because SQLite lowers only plain Latin letters.
        .where(sql<boolean>`lower(name || ' ' || email) like lower(${holding(search)}) escape '!'`)
        .orderBy("email");
      const { rows, pagination } = await pageOf(users, page);
      return { users: rows.map(toUser), pagination };
    },
  };
}
