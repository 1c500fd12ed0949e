// 500 learners at once against the built app, with both models and the rate limits on.
import { setTimeout as sleep } from "node:timers/promises";
import { groupBy } from "#domain/lists";
import { seededRandom } from "#domain/random";
import { studying, type Visitor } from "./activities.ts";
import { BenchClient } from "./client.ts";
import { inScratchFolder, spreadOf } from "./measure.ts";
import { startBenchServer } from "./server.ts";

const LEARNERS = Number(process.env.LEARNERS ?? 500);
const SECONDS = Number(process.env.SECONDS_OF_LOAD ?? 240);
const PAUSE_MS = [5000, 10_000] as const;
const CLASS_SIZE = 40;

const timings: { call: string; ms: number }[] = [];
const errors: unknown[] = [];

async function study(client: BenchClient, seed: number, until: number): Promise<void> {
  const random = seededRandom(seed);
  const call: Visitor["call"] = async (name, input) => {
    const began = performance.now();
    const reply = await client.call(name, input);
    timings.push({ call: name, ms: performance.now() - began });
    return reply;
  };
  const acts = studying({ call, random });
  // Her next act is timed from the start of the last, so a slow server gets no lighter load.
  for (
    let next = Date.now() + random.integer(0, PAUSE_MS[1]);
    next < until;
    next += random.integer(...PAUSE_MS)
  ) {
    await sleep(Math.max(0, next - Date.now()));
    await acts.next();
  }
}

await inScratchFolder(async (DATA_DIR) => {
  const DATABASE_URL = process.env.BENCH_DATABASE_URL ?? "";
  const server = await startBenchServer({
    DATA_DIR,
    DATABASE_URL,
    RATE_LIMITS: "on",
    TRUST_PROXY: "127.0.0.1",
  });
  try {
    await server.waitForMode("semantic");
    const clients: BenchClient[] = [];
    for (let at = 0; at < LEARNERS; at += 1) {
      const school = { "x-forwarded-for": `192.0.2.${Math.floor(at / CLASS_SIZE)}` };
      clients.push(await new BenchClient(server.url, "", school).signUp());
    }
    const [until, cpuBefore] = [Date.now() + SECONDS * 1000, server.cpuSeconds()];
    await Promise.all(
      clients.map((client, seed) =>
        study(client, seed, until).catch((error: unknown) => errors.push(error)),
      ),
    );

    for (const [call, own] of [...groupBy(timings, (timing) => timing.call)].sort())
      console.log(`${call.padEnd(42)} ${spreadOf(own.map(({ ms }) => ms))}`);
    console.log(`\nAll calls: ${spreadOf(timings.map(({ ms }) => ms))}`);
    console.log(
      `${(timings.length / SECONDS).toFixed(0)} calls a second, ${errors.length} errors`,
      ...errors.slice(0, 3),
    );
    console.log(
      `${((server.cpuSeconds() - cpuBefore) / SECONDS).toFixed(2)} cores, peak memory ${server.peakMegabytes()} MB`,
    );
  } finally {
    await server.stop();
  }
});
