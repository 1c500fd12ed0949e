import { hostname } from "node:os";
import { email as emailSchema } from "#contract";
import { createAdmins, findUser, issueResetPath } from "#server/accounts";
import {
  createSessions,
  isForThisMachine,
  ONLY_THIS_MACHINE,
  SetupError,
  systemClock as clock,
  type Config,
  type Database,
} from "#server/platform";
import { withDatabase } from "./with-database.ts";

/** `act` gives what to print, or nothing if the email has no account. */
async function withAccount(
  config: Config,
  typed: string,
  act: (db: Database, email: string) => Promise<string | undefined>,
): Promise<void> {
  const { data: email } = emailSchema.safeParse(typed);
  if (!email) throw new SetupError(`"${typed}" is not an email address.`);
  await withDatabase(config, async (db) => {
    const outcome = await act(db, email);
    if (!outcome)
      throw new SetupError(`No account has the email ${email}. Sign up first, then try again.`);
    console.log(outcome);
  });
}

export const grantAdmin = (config: Config, typed: string): Promise<void> =>
  withAccount(config, typed, async (db, email) =>
    (await createAdmins({ db, clock }).grant(email)) ? `${email} is now an admin.` : undefined,
  );

export const revokeAdmin = (config: Config, typed: string): Promise<void> =>
  withAccount(config, typed, async (db, email) =>
    (await createAdmins({ db, clock }).revoke(email)) ? `${email} is not an admin now.` : undefined,
  );

export const printResetLink = (config: Config, typed: string): Promise<void> =>
  withAccount(config, typed, async (db, email) => {
    const path = await issueResetPath({ db, clock }, email);
    const site =
      config.publicUrl ??
      `http://${config.host === "0.0.0.0" ? hostname() : config.host}:${config.port}`;
    if (path && isForThisMachine(config)) console.warn(ONLY_THIS_MACHINE);
    return (
      path &&
      `Give this link to ${email} and to nobody else. It works once, for a day:\n${site}${path}`
    );
  });

export const logOut = (config: Config, typed: string): Promise<void> =>
  withAccount(config, typed, async (db, email) => {
    const user = await findUser(db, "email", email);
    if (user) await createSessions(db, clock).closeOthers(user.id, "");
    return user && `${email} is logged out everywhere.`;
  });
