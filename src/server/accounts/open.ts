import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import {
  connectMailer,
  createTickets,
  type Clock,
  type Config,
  type Database,
  type Sessions,
  type Throttle,
} from "#server/platform";
import { createAdmins } from "./admins.ts";
import { createDoor } from "./door.ts";
import { connectGoogle } from "./google-client.ts";
import { googleRoutes } from "./google-routes.ts";
import { createGoogleSignIn } from "./google.ts";
import { createPasswords } from "./passwords.ts";
import { accountRoutes } from "./routes.ts";
import { createAccounts } from "./service.ts";

export async function openAccounts(deps: {
  db: Database;
  clock: Clock;
  config: Config;
  sessions: Sessions;
  throttle: Throttle;
  log: FastifyBaseLogger;
}): Promise<{ addRoutes(api: FastifyInstance): void; close(): Promise<void> }> {
  const { db, clock, config, sessions } = deps;
  const mailer = config.mail && (await connectMailer(config.mail));
  const client = config.google && (await connectGoogle(config.google, config.publicUrl ?? ""));
  const services = {
    ...deps,
    accounts: createAccounts(deps),
    admins: createAdmins(deps),
    passwords: createPasswords({ ...deps, mailer }),
    google: createGoogleSignIn({ db, clock, client, tickets: createTickets(db, clock) }),
    door: createDoor(sessions, config),
  };
  return {
    addRoutes(api) {
      accountRoutes(api, services);
      googleRoutes(api, services);
    },
    close: () => services.passwords.close(),
  };
}
