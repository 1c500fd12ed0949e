import { Migrator, sql, type Migration } from "kysely";
import { messageOf, SetupError } from "../errors.ts";
import * as initial from "./migrations/001-initial.ts";
import * as knowledge from "./migrations/002-knowledge.ts";
import * as chat from "./migrations/003-chat.ts";
import * as quiz from "./migrations/004-quiz.ts";
import * as study from "./migrations/005-study.ts";
import * as school from "./migrations/006-school.ts";
import type { Database } from "./tables.ts";

/** Add to the end. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "001-initial": initial,
  "002-knowledge": knowledge,
  "003-chat": chat,
  "004-quiz": quiz,
  "005-study": study,
  "006-school": school,
};

export interface Schema {
  /** The latest migration that it has had. Undefined for an empty database. */
  version: string | undefined;
  pending: string[];
}

async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

/** Refuses a database that a newer release has changed, before anything is written to it. */
export async function schemaOf(db: Database): Promise<Schema> {
  const applied = await appliedMigrations(db).catch((error: unknown) => {
    throw new SetupError(`The database could not be read: ${messageOf(error)}`);
  });
  const unknown = applied.filter((name) => !(name in MIGRATIONS));
  if (unknown.length > 0) {
    throw new SetupError(
      `This database belongs to a newer release of Bedside (it has ${unknown.join(", ")}), so it was not opened. Upgrade Bedside, or restore the backup from before the upgrade (on PostgreSQL, into an empty database).`,
    );
  }
  const pending = Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
  return { version: applied.at(-1), pending };
}

/** All in one transaction, under a lock, so instances that start together take turns. */
export async function migrate(db: Database, upTo?: string): Promise<void> {
  await schemaOf(db);
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error) throw new SetupError(`The database could not be prepared: ${messageOf(error)}`);
}
