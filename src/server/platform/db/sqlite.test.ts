import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../testing/database.ts";
import { parseConfig } from "../config.ts";
import { migrate } from "./migrate.ts";
import { openDatabase, openSqliteFile, sqliteFileOf, using } from "./open.ts";

function emptySqlite() {
  const folder = scratchFolder();
  const db = openDatabase(parseConfig({ DATA_DIR: folder.path }));
  onTestFinished(async () => {
    await db.destroy();
    folder.remove();
  });
  return db;
}

test("a commit waits until it is on the disk", async () => {
  const db = emptySqlite();
  const FULL = 2;
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
  expect((await sql`pragma journal_mode`.execute(db)).rows).toEqual([{ journalMode: "wal" }]);
});

test("a migration that fails half-way leaves nothing behind", async () => {
  const db = emptySqlite();
  await sql`create table quizzes (id text)`.execute(db);
  await expect(migrate(db)).rejects.toThrow(/could not be prepared.*quizzes/);
  expect((await db.introspection.getTables()).map(({ name }) => name)).toEqual(["quizzes"]);
});

test("a damaged file that fails to open is let go of at once", async () => {
  const [live, folder] = [scratchFolder(), scratchFolder()];
  const config = parseConfig({ DATA_DIR: live.path });
  onTestFinished(() => [live, folder].forEach(({ remove }) => remove()));
  await using(openDatabase(config), migrate);
  const file = join(folder.path, "damaged.sqlite");
  const HEADER_BYTES = 100;
  writeFileSync(file, readFileSync(sqliteFileOf(config)).fill(7, HEADER_BYTES));

  expect(() => openSqliteFile(file)).toThrow("malformed");
  expect(readdirSync(folder.path)).toEqual(["damaged.sqlite"]);
});
