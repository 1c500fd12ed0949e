import { chmodSync, copyFileSync, existsSync, rmSync, statSync } from "node:fs";
import { sql } from "kysely";
import { copyFile } from "node:fs/promises";
import {
  isDatabaseAway,
  isDiskFull,
  messageOf,
  migrate,
  openDatabase,
  openSqliteFile,
  schemaOf,
  SERVER_NAME,
  SetupError,
  sqliteFileOf,
  using,
  type Config,
  type Database,
} from "#server/platform";
import { backUp, newBackupFile, upgrade } from "./backup.ts";
import { copyRows, readSqlite, tablesOf } from "./copy.ts";
import { damageIn, publish, SQLITE_PARTS, withDraft } from "./files.ts";

export interface Restored {
  accounts: number;
  /** Where what the database held before was put. */
  kept: string | undefined;
}

const SECRETS = ["sessions", "tickets", "adminClaims"] as const;

const stillRunning = (): SetupError =>
  new SetupError(
    "A server is using this database, so nothing was changed. Stop it, then try again.",
  );

async function accountsIn(db: Database): Promise<number> {
  const count = db.selectFrom("users").select(({ fn }) => fn.countAll<number>().as("accounts"));
  return (await count.executeTakeFirstOrThrow()).accounts;
}

/** Checks a copy of the backup, and brings it up to this release. The backup itself is only read. */
async function prepare(backup: string, draft: string, isRestore: boolean): Promise<number> {
  try {
    copyFileSync(backup, draft);
    // A live database that was copied by hand has its latest writes in this file.
    if (existsSync(`${backup}-wal`)) copyFileSync(`${backup}-wal`, `${draft}-wal`);
    chmodSync(draft, 0o600);
    return await using(openSqliteFile(draft), async (db) => {
      const damage = await damageIn(db);
      if (damage.length > 0) throw new Error(damage.join("; "));
      if (!(await schemaOf(db)).version) throw new Error("it has none of Bedside's tables");
      await migrate(db);
      // Some of these were ended or used since the backup, and must not come back.
      for (const table of isRestore ? SECRETS : []) await db.deleteFrom(table).execute();
      return accountsIn(db);
    });
  } catch (error) {
    if (isDiskFull(error)) throw error;
    throw new SetupError(
      `${backup} cannot be restored, so nothing was changed: ${messageOf(error)}`,
    );
  }
}

/** SQLite can fold its log into the file for good only when no other process has it open. */
async function refuseIfOpen(file: string): Promise<void> {
  try {
    await using(openSqliteFile(file), schemaOf);
  } catch (error) {
    // Any other fault is damage, which is what a restore is for.
    if (isDatabaseAway(error)) throw stillRunning();
  }
}

/** A log left beside the new file would be replayed over it, so every part of the old one goes. */
async function intoSqlite(config: Config, draft: string): Promise<string | undefined> {
  const file = sqliteFileOf(config);
  if (existsSync(file)) await refuseIfOpen(file);
  const parts = SQLITE_PARTS.filter((suffix) => existsSync(file + suffix));
  const kept = newBackupFile(config, "before-restore");
  // Copied and not moved, because the backups may be on another disk.
  for (const suffix of parts) {
    await withDraft(kept + suffix, async (copy) => {
      await copyFile(file + suffix, copy);
      publish(copy, kept + suffix);
    });
  }
  for (const suffix of parts) if (suffix) rmSync(file + suffix);
  publish(draft, file);
  return parts.includes("") ? kept : undefined;
}

function intoPostgres(
  config: Config,
  draft: string,
  isRestore: boolean,
): Promise<string | undefined> {
  return using(openDatabase(config), async (db) => {
    const { rows: servers } = await sql`select 1 from pg_stat_activity
      where datname = current_database() and application_name = ${SERVER_NAME}`.execute(db);
    if (servers.length > 0) throw stillRunning();
    const isUsed = (await schemaOf(db)).version !== undefined;
    await upgrade(db, config);
    if ((await accountsIn(db)) > 0 && !isRestore)
      throw new SetupError(
        "The PostgreSQL database already has accounts, so nothing was copied. To replace them, use bedside restore.",
      );
    const kept = isUsed
      ? await backUp(db, config, newBackupFile(config, "before-restore"))
      : undefined;
    await using(openSqliteFile(draft), async (from) =>
      copyRows(await tablesOf(from), { db: from, read: readSqlite }, db),
    );
    return kept;
  });
}

function load(config: Config, backup: string, isRestore: boolean): Promise<Restored> {
  return withDraft(sqliteFileOf(config), async (draft) => ({
    accounts: await prepare(backup, draft, isRestore),
    kept: await (config.databaseUrl
      ? intoPostgres(config, draft, isRestore)
      : intoSqlite(config, draft)),
  }));
}

export async function restore(config: Config, backup: string): Promise<Restored> {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile())
    throw new SetupError(`There is no file ${backup}.`);
  return load(config, backup, true);
}

/** The SQLite file is left as it is, so going back is only a matter of unsetting DATABASE_URL. */
export async function copyToPostgres(config: Config): Promise<Restored> {
  const file = sqliteFileOf(config);
  if (!config.databaseUrl)
    throw new SetupError("Set DATABASE_URL to the PostgreSQL database to copy into.");
  if (!existsSync(file)) throw new SetupError(`There is no ${file} to copy. Check DATA_DIR.`);
  // What a running server took in after the copy would be left behind.
  await refuseIfOpen(file);
  return load(config, file, false);
}
