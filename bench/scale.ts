// The dashboard and the leaderboard with 1,000 learners and with 10,000, turn about in one run.
import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { seededRandom } from "#domain/random";
import { openDatabase, parseConfig, sqliteFileOf, using, type Database } from "#server/platform";
import { SKILLS, studying } from "./activities.ts";
import { BenchClient } from "./client.ts";
import { inScratchFolder, millisecondsOf, percentile } from "./measure.ts";
import { startBenchServer, type BenchServer } from "./server.ts";

const SIZES = [1000, 10_000];
/** About an hour of study. */
const ACTS = 480;
const RUNS = 300;

/** How a copy of each table's rows gets keys of its own. */
const KEYS: Record<string, string[]> = {
  users: ["id", "email"],
  attempts: ["user_id", "id"],
  leaderboard_points: ["user_id"],
  quizzes: ["id", "user_id"],
  quiz_answers: ["quiz_id"],
  card_reviews: ["user_id"],
  card_memories: ["user_id"],
};
/** Left out of the copies, to keep the file small. Neither page reads them. */
const BLANKED = ["questions", "log"];

/** Copies the one real learner, with points that differ, until there are `size` of her. */
async function multiply(db: Database, size: number): Promise<void> {
  const tables = await db.introspection.getTables();
  await db.transaction().execute(async (trx) => {
    for (const [table, keys] of Object.entries(KEYS)) {
      const columns = tables.find(({ name }) => name === table)?.columns ?? [];
      const values = columns.map(({ name }) => {
        if (keys.includes(name)) return `n || '-' || ${name}`;
        if (name === "points") return "80 + (n * 7919) % 161";
        return BLANKED.includes(name) ? "'[]'" : name;
      });
      await sql
        .raw(
          `with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${size - 1})
          insert into ${table} select ${values.join(", ")} from copies, ${table}`,
        )
        .execute(trx);
    }
  });
}

async function siteOf(
  size: number,
  DATA_DIR: string,
): Promise<{ server: BenchServer; learner: BenchClient }> {
  const server = await startBenchServer({ DATA_DIR, EMBEDDING_MODEL: "off" });
  const learner = await new BenchClient(server.url).signUp();
  await learner.call("PUT /oauth/profile", { body: { name: randomUUID(), onLeaderboard: true } });
  const acts = studying({
    call: (name, input) => learner.call(name, input),
    random: seededRandom(1),
  });
  for (let act = 0; act < ACTS; act += 1) await acts.next();
  const config = parseConfig({ DATA_DIR });
  await using(openDatabase(config), (db) => multiply(db, size));
  console.log(`${size} learners: ${(statSync(sqliteFileOf(config)).size / 1e6).toFixed(0)} MB`);
  return { server, learner };
}

const PAGES: Record<string, (learner: BenchClient, run: number) => Promise<unknown>> = {
  Dashboard: async (learner) => [
    await learner.call("GET /oauth/verify", {}),
    await learner.call("GET /progress/summary", {}),
    await learner.call("GET /progress/stats", {}),
    await learner.call("GET /quiz/history", { query: {} }),
  ],
  Leaderboard: (learner, run) =>
    learner.call("GET /progress/leaderboard/:skillId", {
      params: { skillId: SKILLS[run % SKILLS.length]?.id ?? "" },
      query: {},
    }),
  Today: (learner) => learner.call("GET /plan/today", { query: {} }),
};

await inScratchFolder(async (folder) => {
  const sites = [];
  try {
    for (const size of SIZES) sites.push(await siteOf(size, join(folder, String(size))));
    for (const [page, open] of Object.entries(PAGES)) {
      const times: number[][] = sites.map(() => []);
      for (let run = 0; run < RUNS; run += 1)
        for (const [at, { learner }] of sites.entries())
          times[at]?.push(await millisecondsOf(() => open(learner, run)));
      for (const share of [0.5, 0.95]) {
        const [few = 0, many = 0] = times.map((each) => percentile(each, share));
        console.log(
          `${page}, p${share * 100}: ${few.toFixed(1)} ms, then ${many.toFixed(1)} ms (${(many / few).toFixed(2)} times)`,
        );
      }
    }
  } finally {
    for (const { server } of sites) await server.stop();
  }
});
