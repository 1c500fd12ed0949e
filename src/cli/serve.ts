import { setFlagsFromString } from "node:v8";
import type { FastifyInstance } from "fastify";
import { createAdmins } from "#server/accounts";
import { buildApp, type AppParts } from "#server/app";
import { startLocalTagger } from "#server/examiner";
import {
  isForThisMachine,
  messageOf,
  ONLY_THIS_MACHINE,
  SetupError,
  systemClock,
  type Config,
} from "#server/platform";
import { startEmbedder } from "./start-embedder.ts";
import { withDatabase } from "./with-database.ts";

const SHUTDOWN_MS = 8000;

async function listen(app: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    return await app.listen({ host, port });
  } catch (error) {
    const advice = "Set PORT or HOST to another value.";
    throw new SetupError(`Could not listen on ${host}:${port} (${messageOf(error)}). ${advice}`);
  }
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });
}

function warnOfTagger(reason: string): void {
  console.warn(`The examiner goes by words alone, because its model failed (${reason}).`);
}

async function run(parts: AppParts & { config: Config }): Promise<void> {
  const { db, config } = parts;
  const app = await buildApp(parts);
  try {
    const claimToken = await createAdmins({ db, clock: systemClock }).offerClaim();
    const stopped = stopSignal();
    const address = await listen(app, config);
    const url = config.publicUrl ?? address;
    console.log(`Bedside is running at ${url}`);
    if (isForThisMachine(config)) console.log(ONLY_THIS_MACHINE);
    if (claimToken) {
      // In the fragment, the token stays out of every proxy's log.
      console.log("There is no admin yet. To become one, open this link within a day:");
      console.log(`${url}/admin/claim#${claimToken}`);
    }
    await stopped;
  } finally {
    // Requests that are under way finish first, but a stalled one cannot hold up the exit.
    const impatience = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_MS);
    await app.close();
    clearTimeout(impatience);
  }
}

export function serve(config: Config): Promise<void> {
  // With memory to spare, V8 lets garbage grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  return withDatabase(
    config,
    async (db) => {
      const embedder = startEmbedder(config);
      const tagger =
        config.examinerModel === false ? undefined : startLocalTagger({ onFailure: warnOfTagger });
      await run({ db, config, embedder, tagger }).finally(() =>
        Promise.all([embedder.close(), tagger?.close()]),
      );
    },
    { isServing: true },
  );
}
