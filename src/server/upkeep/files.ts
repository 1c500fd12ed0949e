import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { sql } from "kysely";
import { isDiskFull, messageOf, SetupError, type Database } from "#server/platform";

export const SQLITE_PARTS = ["", "-wal", "-shm", "-journal"];

function removeSqliteFile(file: string): void {
  for (const suffix of SQLITE_PARTS) rmSync(file + suffix, { force: true });
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Gives `use` an empty file beside `near` that only its owner can read, and removes it afterwards. */
export async function withDraft<Result>(
  near: string,
  use: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = `${near}.${randomUUID().slice(0, 8)}.part`;
  try {
    mkdirSync(dirname(near), { recursive: true, mode: 0o700 });
    closeSync(openSync(draft, "wx", 0o600));
  } catch (error) {
    throw new SetupError(`Could not write in ${dirname(near)}: ${messageOf(error)}`);
  }
  try {
    return await use(draft);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    throw new SetupError(`The disk is full, so ${near} was not written. Nothing was changed.`);
  } finally {
    removeSqliteFile(draft);
  }
}

/** The file appears whole or not at all, even in a power cut. */
export function publish(draft: string, file: string): void {
  flush(draft, "r+");
  renameSync(draft, file);
  // Windows cannot open a folder.
  if (process.platform !== "win32") flush(dirname(file), "r");
}

/** What SQLite finds wrong with a file's pages and links. */
export async function damageIn(sqlite: Database): Promise<string[]> {
  const pages = await sql<{ integrityCheck: string }>`pragma integrity_check(5)`.execute(sqlite);
  const links = await sql<{ table: string }>`pragma foreign_key_check`.execute(sqlite);
  return [
    ...pages.rows.map(({ integrityCheck }) => integrityCheck).filter((line) => line !== "ok"),
    ...new Set(links.rows.map(({ table }) => `${table} has rows whose owner is gone`)),
  ];
}
