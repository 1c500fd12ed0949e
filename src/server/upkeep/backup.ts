import { existsSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import {
  migrate,
  openSqliteFile,
  schemaOf,
  SetupError,
  using,
  type Config,
  type Database,
} from "#server/platform";
import { copyRows, readPostgres, tablesOf } from "./copy.ts";
import { damageIn, publish, withDraft } from "./files.ts";

export const backupFolderOf = ({ dataDir }: Config): string => join(dataDir, "backups");

export function newBackupFile(config: Config, label: string): string {
  const time = new Date().toISOString().replace(/[:.]/g, "-");
  return join(backupFolderOf(config), `${time}-${label}.sqlite`);
}

/** One snapshot, so a backup of a live server is of a single moment. */
function dumpPostgres(db: Database, file: string): Promise<unknown> {
  return using(openSqliteFile(file), (sqlite) =>
    db
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute(async (trx) => {
        await migrate(sqlite, (await schemaOf(trx)).version);
        await copyRows(await tablesOf(sqlite), { db: trx, read: readPostgres }, sqlite);
      }),
  );
}

/** A backup of either database is one SQLite file, which restores into either. */
export async function backUp(
  db: Database,
  config: Config,
  file = newBackupFile(config, "backup"),
): Promise<string> {
  if (existsSync(file)) throw new SetupError(`${file} already exists. Choose another name.`);
  if (!(await schemaOf(db)).version)
    throw new SetupError(
      "The database is empty, so there is nothing to back up. Check DATA_DIR and DATABASE_URL.",
    );
  await withDraft(file, async (draft) => {
    if (config.databaseUrl) await dumpPostgres(db, draft);
    else await sql`vacuum into ${draft}`.execute(db);
    const damage = await using(openSqliteFile(draft), damageIn);
    if (damage.length > 0)
      throw new SetupError("The backup failed its check, and was not kept:", damage);
    publish(draft, file);
  });
  return file;
}

/** Migrates, but only once what is there has been backed up. Gives that backup, if one was made. */
export async function upgrade(db: Database, config: Config): Promise<string | undefined> {
  const { version, pending } = await schemaOf(db);
  const [next] = pending;
  if (!next) return undefined;
  const backup = version && (await backUp(db, config, newBackupFile(config, `before-${next}`)));
  await migrate(db);
  return backup;
}
