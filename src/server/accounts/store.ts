import type { User } from "#contract";
import { isoTime, type Database, type Tables } from "#server/platform";

export type UserRow = Tables["users"];

export function toUser(row: UserRow): User {
  return {
    _id: row.id,
    email: row.email,
    name: row.name,
    role: row.role,
    isAdmin: row.role === "admin",
    authMethod: row.passwordHash === null ? "google" : "local",
    googleEmail: row.googleEmail,
    picture: row.picture,
    onLeaderboard: row.onLeaderboard === 1,
    createdAt: isoTime(row.createdAt),
    lastLogin: isoTime(row.lastLoginAt),
  };
}

/** Gives nothing back if the email or the Google account is taken. */
export function insertUser(db: Database, row: UserRow): Promise<UserRow | undefined> {
  return db
    .insertInto("users")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function findUser(
  db: Database,
  column: "id" | "email" | "googleId",
  value: string,
): Promise<UserRow | undefined> {
  return db.selectFrom("users").selectAll().where(column, "=", value).executeTakeFirst();
}

export function updateUser(
  db: Database,
  id: string,
  changes: Partial<UserRow>,
): Promise<UserRow | undefined> {
  return db
    .updateTable("users")
    .set(changes)
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
}

/** Every table that holds a learner's data cascades from this row. */
export async function deleteUser(db: Database, id: string): Promise<void> {
  await db.deleteFrom("users").where("id", "=", id).execute();
}
