import { openDatabase, using, type Config, type Database } from "#server/platform";
import { upgrade } from "#server/upkeep";

/** Runs a command on an up-to-date database, and closes it however the command ends. */
export async function withDatabase(
  config: Config,
  command: (db: Database) => Promise<void>,
  options?: Parameters<typeof openDatabase>[1],
): Promise<void> {
  // On a handle of its own, because a migration may take longer than a server's queries are given.
  const backup = await using(openDatabase(config), (db) => upgrade(db, config));
  if (backup) console.log(`The database was upgraded. It was first backed up to ${backup}`);
  await using(openDatabase(config, options), command);
}
