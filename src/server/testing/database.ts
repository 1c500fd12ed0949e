import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import pg from "pg";

/** The SQLite driver holds a closed file until its statements are collected. */
export async function letGoOfFiles() {
  setFlagsFromString("--expose-gc");
  for (let pass = 0; pass < 3; pass++) await sleep(20).then(runInNewContext("gc"));
  await sleep(20);
}

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "bedside-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

async function runOnServer(connectionString, statement) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement);
  await client.end();
}

/** Settings for an empty database: PostgreSQL if TEST_DATABASE_URL names a server, else SQLite. */
export async function emptyDatabase() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    const folder = scratchFolder();
    return { settings: { DATA_DIR: folder.path, DATABASE_URL: "" }, drop: folder.remove };
  }
  const name = `bedside_test_${randomUUID().replaceAll("-", "")}`;
  await runOnServer(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    settings: { DATABASE_URL: url.href },
    drop: () => runOnServer(serverUrl, `drop database ${name}`),
  };
}
