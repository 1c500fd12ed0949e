/** The database cannot be reached just now. */
export class DatabaseAway extends Error {
  override readonly name = "DatabaseAway";
}

// SQLite's primary result codes, and PostgreSQL's SQLSTATE for a full disk.
const SQLITE = { busy: 5, full: 13 };
const POSTGRES_FULL = "53100";

function codesOf(error: unknown): { sqlite: number; other: unknown } {
  const { errcode = 0, code } = Object(error) as { errcode?: number; code?: unknown };
  return { sqlite: errcode & 0xff, other: code };
}

export function isDiskFull(error: unknown): boolean {
  const { sqlite, other } = codesOf(error);
  return sqlite === SQLITE.full || other === POSTGRES_FULL || other === "ENOSPC";
}

/** It is gone, or another process has held its lock for too long. Trying again may work. */
export const isDatabaseAway = (error: unknown): boolean =>
  error instanceof DatabaseAway || codesOf(error).sqlite === SQLITE.busy;
