#!/usr/bin/env node
import {
  isDatabaseAway,
  isDiskFull,
  loadConfig,
  messageOf,
  Refusal,
  SetupError,
  type Config,
} from "#server/platform";
import { grantAdmin, logOut, printResetLink, revokeAdmin } from "./accounts.ts";
import { serve } from "./serve.ts";
import { backUpCommand, copyCommand, doctorCommand, restoreCommand } from "./upkeep.ts";

interface Command {
  name: string;
  /** In square brackets if it may be left out. */
  argument?: string;
  about: string;
  run: (config: Config, argument: string) => Promise<void>;
}

const COMMANDS: Command[] = [
  { name: "serve", about: "Serve the app. This is the default", run: serve },
  { name: "admin grant", argument: "EMAIL", about: "Make an account an admin", run: grantAdmin },
  {
    name: "admin revoke",
    argument: "EMAIL",
    about: "Make an admin a learner again",
    run: revokeAdmin,
  },
  {
    name: "reset-password",
    argument: "EMAIL",
    about: "Print a link that sets a new password",
    run: printResetLink,
  },
  { name: "log-out", argument: "EMAIL", about: "End an account's sessions", run: logOut },
  {
    name: "backup",
    argument: "[FILE]",
    about: "Back up the database, even while it is served",
    run: (config, file) => backUpCommand(config, file || undefined),
  },
  {
    name: "restore",
    argument: "FILE",
    about: "Replace the database with a backup",
    run: restoreCommand,
  },
  {
    name: "copy-to-postgres",
    about: "Copy the SQLite database into DATABASE_URL",
    run: copyCommand,
  },
  { name: "doctor", about: "Check the settings, the database and the disk", run: doctorCommand },
];

const USAGE = [
  "Usage:",
  ...COMMANDS.map(
    ({ name, argument = "", about }) => `  bedside ${`${name} ${argument}`.padEnd(22)}${about}`,
  ),
  "\nSettings come from the environment or a .env file.",
].join("\n");

async function run(args: readonly string[]): Promise<void> {
  if (args[0] === "help" || args.some((arg) => ["--help", "-h"].includes(arg))) {
    console.log(USAGE);
    return;
  }
  for (const { name, argument, run: perform } of COMMANDS) {
    const words = name.split(" ");
    const given = args.slice(words.length);
    const counts = argument?.startsWith("[") ? [0, 1] : [argument ? 1 : 0];
    const fits = counts.includes(given.length) && !given[0]?.startsWith("-");
    if (fits && words.every((word, at) => word === args[at]))
      return perform(loadConfig(), given[0] ?? "");
  }
  throw new SetupError(`Unknown command: bedside ${args.join(" ")}\n\n${USAGE}`);
}

function explain(error: unknown): unknown {
  if (error instanceof SetupError || error instanceof Refusal) return error.message;
  if (isDiskFull(error)) return "The database's disk is full. Free some space, then try again.";
  return isDatabaseAway(error) ? messageOf(error) : error;
}

try {
  await run(process.argv.length > 2 ? process.argv.slice(2) : ["serve"]);
} catch (error) {
  console.error(explain(error));
  process.exitCode = 1;
}
