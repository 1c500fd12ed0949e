import { resolve } from "node:path";
import { openDatabase, using, type Config } from "#server/platform";
import { backUp, copyToPostgres, examine, restore } from "#server/upkeep";

export async function backUpCommand(config: Config, file?: string): Promise<void> {
  const written = await using(openDatabase(config), (db) =>
    backUp(db, config, file && resolve(file)),
  );
  console.log(`Backed up to ${written}`);
}

const counted = (accounts: number): string =>
  accounts === 1 ? "1 account" : `${accounts} accounts`;

export async function restoreCommand(config: Config, file: string): Promise<void> {
  const { accounts, kept } = await restore(config, resolve(file));
  console.log(`Restored ${counted(accounts)}. Everyone has to log in again.`);
  console.log("Passwords and roles are as they were when the backup was made.");
  if (kept) console.log(`What the database held before is in ${kept}`);
}

export async function copyCommand(config: Config): Promise<void> {
  const { accounts } = await copyToPostgres(config);
  console.log(`Copied ${counted(accounts)} into PostgreSQL. The SQLite file was left as it was.`);
}

export async function doctorCommand(config: Config): Promise<void> {
  const findings = await examine(config);
  for (const { level, subject, text } of findings)
    console.log(`${level.padEnd(5)} ${subject}: ${text}`);
  if (findings.some(({ level }) => level === "fail")) process.exitCode = 1;
}
