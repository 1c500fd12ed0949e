import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase, parseConfig, using } from "#server/platform";
import { PASSWORD, useServer } from "../server/testing/app.ts";
import { emptyDatabase, scratchFolder } from "../server/testing/database.ts";
import { startQuiz } from "../server/testing/practice.ts";
import { runCommand, startServer } from "../server/testing/process.ts";
import { remoteLearner } from "../server/testing/remote.ts";

const LIGHT = { EXAMINER_MODEL: "off", RATE_LIMITS: "off" };
const isSqlite = !process.env.TEST_DATABASE_URL;

test(
  "no acknowledged answer is lost over 20 kills in mid-write",
  { timeout: 400_000 },
  async () => {
    const { settings, drop } = await emptyDatabase();
    let server = await startServer({ ...settings, ...LIGHT });
    onTestFinished(() => server.stop().then(drop));
    const learner = await remoteLearner(() => server.url);
    const quizzes = [];
    for (let count = 0; count < 8; count++)
      quizzes.push(await startQuiz(learner, { questionCount: 50 }));
    const unsent = quizzes.flatMap(({ sessionId, answers }) =>
      answers(25).map((answer) => ({ sessionId, ...answer })),
    );
    const acknowledged = [];
    let cutShort = 0;

    for (let kill = 0; kill < 20; kill++) {
      const killAt = acknowledged.length + 3 + (kill % 5);
      async function writeUntilKilled() {
        for (;;) {
          const answer = unsent.pop();
          const reply = await learner
            .send("POST", "/quiz/session/answer", answer)
            .catch(() => undefined);
          if (!reply) return cutShort++;
          expect(reply.status, reply.text).toBe(200);
          if (acknowledged.push(answer) === killAt) server.stop("SIGKILL");
        }
      }
      await Promise.all(Array.from({ length: 5 }, writeUntilKilled));
      await server.ended;
      server = await startServer({ ...settings, ...LIGHT });
    }

    const stored = [];
    for (const { sessionId } of quizzes)
      stored.push(
        ...(await learner.get(`/quiz/session/${sessionId}`)).answers.map(
          ({ questionId, selectedAnswer, timeSpent }) => ({
            sessionId,
            questionId,
            selectedAnswer,
            timeSpent,
          }),
        ),
      );
    expect(Math.min(acknowledged.length, cutShort)).toBeGreaterThanOrEqual(100);
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    expect((await runCommand(["doctor"], settings).ended).output).toMatch(/Database: Sound/);
  },
);

test("SIGTERM lets a request that is under way finish, and the log has no personal text", async () => {
  const { settings, drop } = await emptyDatabase();
  onTestFinished(drop);
  const server = await startServer({ ...settings, ...LIGHT, LOG_LEVEL: "info" });
  const learner = await remoteLearner(() => server.url);
  await learner.send("GET", "/api/flashcards/decks/abbreviations/cards?search=private-words");

  const slow = request(`${server.url}/auth/login`, {
    method: "POST",
    headers: { "content-type": "application/json", expect: "100-continue" },
  });
  await once(slow, "continue");
  const ended = server.stop();
  await sleep(300);
  slow.end(JSON.stringify({ email: learner.user.email, password: PASSWORD }));
  const [response] = await once(slow, "response");
  response.resume();
  expect(response.statusCode).toBe(200);

  const { code, output } = await ended;
  expect(code).toBe(0);
  const lines = output
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ route: "/api/flashcards/decks/:id/cards", status: 200 }),
  );
  expect(output).not.toMatch(/example\.com|Reyes|private-words|warm water/);
});

describe.runIf(isSqlite)("a full disk", () => {
  const card = (number) => ({ deckId: "missed", front: `Card ${number}`, back: "a".repeat(2000) });

  /** Adds cards until one is refused, then frees the space. */
  async function expectClearRefusal(learner, freeSpace) {
    let saved = 0;
    let reply;
    while (
      (reply = await learner.send("POST", "/api/flashcards/cards", card(saved))).status === 200
    )
      saved++;
    expect(reply).toMatchObject({
      status: 507,
      body: { message: expect.stringContaining("disk is full, so this was not saved") },
    });
    const count = async () => (await learner.get("/api/flashcards/decks")).decks[0].total;
    expect(await count()).toBe(saved);
    await freeSpace();
    await learner.post("/api/flashcards/cards", card(saved));
    expect(await count()).toBe(saved + 1);
  }

  const server = useServer();

  test("as SQLite reports it, is named, loses nothing, and passes", async () => {
    const learner = await server.learner();
    const { rows } = await sql`pragma page_count`.execute(server.db);
    const limitTo = (pages) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(server.db);
    await limitTo(rows[0].pageCount + 20);
    await expectClearRefusal(learner, () => limitTo(1_000_000));
  });

  test("on a real small file system, also stops a backup cleanly", async ({ skip }) => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    skip(
      spawnSync("mount", ["-t", "tmpfs", "-o", "size=24m", "tmpfs", folder.path]).status !== 0,
      "It needs the right to mount",
    );
    onTestFinished(() => spawnSync("umount", ["--lazy", folder.path]));
    const settings = { DATA_DIR: folder.path, ...LIGHT };
    const running = await startServer(settings);
    onTestFinished(() => running.stop());
    const learner = await remoteLearner(() => running.url);
    await learner
      .post("/api/flashcards/cards", card("first"))
      .then(({ id }) => learner.delete(`/api/flashcards/cards/${id}`));
    const ballast = join(folder.path, "ballast");
    expect(() => writeFileSync(ballast, Buffer.alloc(24 * 1024 * 1024))).toThrow("ENOSPC");

    await expectClearRefusal(learner, async () => {
      expect(await runCommand(["backup"], settings).ended).toEqual({
        code: 1,
        output: expect.stringContaining("The disk is full"),
      });
      rmSync(ballast);
    });
    await using(openDatabase(parseConfig(settings)), async (db) =>
      expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([
        { integrityCheck: "ok" },
      ]),
    );
  });
});
