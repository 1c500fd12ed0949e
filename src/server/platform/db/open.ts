import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { CamelCasePlugin, Kysely, type Dialect } from "kysely";
import type { Config } from "../config.ts";
import { messageOf, SetupError } from "../errors.ts";
import { postgresDialect, type PostgresOptions } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";

const withDialect = (dialect: Dialect): Database =>
  new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });

export const sqliteFileOf = ({ dataDir }: Config): string => join(dataDir, "bedside.sqlite");

/** For a backup or a draft. It fails as busy while a server has the file open. */
export const openSqliteFile = (file: string): Database =>
  withDialect(sqliteDialect(file, "delete"));

export function openDatabase(config: Config, options: PostgresOptions = {}): Database {
  if (config.databaseUrl) return withDialect(postgresDialect(config.databaseUrl, options));
  const file = sqliteFileOf(config);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    return withDialect(sqliteDialect(file));
  } catch (error) {
    throw new SetupError(`Could not open ${file}: ${messageOf(error)}. Check DATA_DIR.`);
  }
}

/** Closes the database however `use` ends. */
export async function using<Result>(
  db: Database,
  use: (db: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await use(db);
  } finally {
    await db.destroy();
  }
}
