import { Migrator, type Migration } from "kysely";
import { messageOf, SetupError } from "../errors.ts";
import * as initial from "./migrations/001-initial.ts";
import * as knowledge from "./migrations/002-knowledge.ts";
import * as chat from "./migrations/003-chat.ts";
import * as quiz from "./migrations/004-quiz.ts";
import * as study from "./migrations/005-study.ts";
import type { Database } from "./tables.ts";

/** Add to the end. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "001-initial": initial,
  "002-knowledge": knowledge,
  "003-chat": chat,
  "004-quiz": quiz,
  "005-study": study,
};

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw new SetupError(`The database could not be prepared: ${messageOf(error)}`);
}
