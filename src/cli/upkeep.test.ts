import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  migrate,
  openDatabase,
  openSqliteFile,
  parseConfig,
  schemaOf,
  using,
} from "#server/platform";
import { PASSWORD } from "../server/testing/app.ts";
import { allRowsOf, makeBusy } from "../server/testing/busy-learner.ts";
import { emptyDatabase, letGoOfFiles, scratchFolder } from "../server/testing/database.ts";
import { simulate } from "../server/testing/practice.ts";
import { runCommand, startServer } from "../server/testing/process.ts";
import { remoteClient, remoteLearner } from "../server/testing/remote.ts";

vi.setConfig({ testTimeout: 180_000 });

async function installation(overrides = {}) {
  const [database, folder] = [await emptyDatabase(), scratchFolder()];
  const settings = {
    DATA_DIR: folder.path,
    EXAMINER_MODEL: "off",
    ...database.settings,
    ...overrides,
  };
  const site = {
    settings,
    backups: join(settings.DATA_DIR, "backups"),
    run: (...args) => runCommand(args, settings).ended,
    start: async () => (site.server = await startServer(settings)),
    withDb: (use) => using(openDatabase(parseConfig(settings)), use).finally(letGoOfFiles),
  };
  onTestFinished(async () => {
    await site.server?.stop();
    await database.drop();
    folder.remove();
  });
  return site;
}

async function busySite(overrides) {
  const site = await installation(overrides);
  await site.start();
  const learner = await remoteLearner(() => site.server.url);
  await makeBusy(learner);
  return { site, learner };
}

const failsWith = (words) => ({ code: 1, output: expect.stringContaining(words) });

test("a backup of a live server restores row for row, and what it replaces is kept", async () => {
  const { site, learner } = await busySite();
  const rows = await site.withDb(allRowsOf);
  const file = (await site.run("backup")).output.match(/Backed up to (.*)/)[1];
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await site.run("backup", file)).toEqual(failsWith("already exists"));
  await learner.delete("/oauth/account");
  await remoteLearner(() => site.server.url);

  expect(await site.run("restore", file)).toEqual(failsWith("A server is using this database"));
  await site.server.stop();
  const replaced = await site.withDb(allRowsOf);
  const { output } = await site.run("restore", file);
  expect(output).toContain("Restored 1 account.");
  expect(await site.withDb(allRowsOf)).toEqual({ ...rows, sessions: [], admin_claims: [] });
  expect(await using(openSqliteFile(output.match(/before is in (.*)/)[1]), allRowsOf)).toEqual(
    replaced,
  );
});

test("a backup that is made during writes is whole, and holds all that came before it", async () => {
  const { site, learner } = await busySite({ RATE_LIMITS: "off" });
  let [seed, isWriting] = [0, true];
  const writing = (async () => {
    while (isWriting) await simulate(learner, "foot-care", { seed: seed++ });
  })();
  await expect.poll(() => seed).toBeGreaterThan(5);
  const file = (await site.run("backup")).output.match(/Backed up to (.*)/)[1];
  isWriting = false;
  await writing;
  const { attempts } = await using(openSqliteFile(file), allRowsOf);
  expect(attempts.filter((row) => row.includes("foot-care")).length).toBeGreaterThanOrEqual(5);
});

test("a file that is not a whole backup changes nothing", async () => {
  const { site } = await busySite();
  await site.server.stop();
  const rows = await site.withDb(allRowsOf);
  const file = join(site.settings.DATA_DIR, "copy");
  await site.run("backup", file);
  const good = readFileSync(file);
  for (const bytes of [Buffer.from("Notes"), Buffer.alloc(0), good.subarray(0, good.length / 2)]) {
    writeFileSync(file, bytes);
    expect(await site.run("restore", file)).toEqual(
      failsWith("cannot be restored, so nothing was changed"),
    );
  }
  expect(await site.run("restore", `${file}-gone`)).toEqual(failsWith("There is no file"));
  expect(await site.withDb(allRowsOf)).toEqual(rows);
});

test.runIf(!process.env.TEST_DATABASE_URL)(
  "doctor finds a damaged file, and a restore mends it",
  async () => {
    const { site, learner } = await busySite();
    const file = (await site.run("backup")).output.match(/Backed up to (.*)/)[1];
    await site.server.stop();
    const live = join(site.settings.DATA_DIR, "bedside.sqlite");
    writeFileSync(live, readFileSync(live).fill(7, 40_000, 400_000));
    expect(await site.run("doctor")).toEqual(failsWith("fail  Database"));
    expect((await site.run("restore", file)).output).toContain("Restored 1 account.");
    expect(await site.run("doctor")).toEqual({
      code: 0,
      output: expect.stringMatching(/ok {4}Backups/),
    });
    await site.start();
    await learner.post("/auth/login", { email: learner.user.email, password: PASSWORD });
    expect((await learner.get("/progress/summary")).completedSkills).toBe(1);
  },
);

test.runIf(!process.env.TEST_DATABASE_URL)(
  "the log of a crashed database is not replayed over a restore",
  async () => {
    const { site, learner } = await busySite();
    const file = (await site.run("backup")).output.match(/Backed up to (.*)/)[1];
    await learner.delete("/oauth/account");
    await site.server.stop("SIGKILL");
    rmSync(join(site.settings.DATA_DIR, "bedside.sqlite"));
    await site.run("restore", file);
    expect((await site.withDb(allRowsOf)).users).toHaveLength(1);
  },
);

test("an older database is backed up before it is migrated, and a newer one is not opened", async () => {
  const site = await installation();
  await site.withDb((db) => migrate(db, "004-quiz"));
  expect((await site.run("doctor")).output).toContain("will back it up, then apply 005-study");
  await (await site.start()).stop();
  const [backup, ...others] = readdirSync(site.backups);
  expect([backup, others]).toEqual([expect.stringContaining("before-005-study"), []]);
  expect((await using(openSqliteFile(join(site.backups, backup)), schemaOf)).version).toBe(
    "004-quiz",
  );

  await site.withDb((db) =>
    sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(db),
  );
  const rows = await site.withDb(allRowsOf);
  for (const command of ["serve", "backup", "doctor"])
    expect(await site.run(command)).toEqual(failsWith("a newer release of Bedside"));
  expect(await site.withDb(allRowsOf)).toEqual(rows);
});

test("the command logs her out everywhere", async () => {
  const { site, learner } = await busySite();
  await site.run("log-out", learner.user.email);
  expect((await learner.send("GET", "/oauth/verify")).status).toBe(401);
});

test("a link from the command resets a password, and ends her sessions", async () => {
  const { site, learner } = await busySite();
  const token = (await site.run("reset-password", learner.user.email)).output.match(
    /reset-password#(\S+)/,
  )[1];
  await remoteClient(() => site.server.url).post("/auth/reset-password", {
    token,
    password: "a new one",
  });
  expect((await learner.send("GET", "/oauth/verify")).status).toBe(401);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "a SQLite site is copied into PostgreSQL row for row, and only once",
  async () => {
    const { site, learner } = await busySite({ DATABASE_URL: "" });
    const moved = await installation({ DATA_DIR: site.settings.DATA_DIR });
    const summary = await learner.get("/progress/summary");
    expect(await moved.run("copy-to-postgres")).toEqual(
      failsWith("A server is using this database"),
    );
    await site.server.stop();

    expect((await moved.run("copy-to-postgres")).output).toContain("Copied 1 account");
    expect(await moved.withDb(allRowsOf)).toEqual(await site.withDb(allRowsOf));
    expect(await moved.run("copy-to-postgres")).toEqual(failsWith("already has accounts"));
    site.server = await moved.start();
    expect(await learner.get("/progress/summary")).toEqual(summary);
  },
);
