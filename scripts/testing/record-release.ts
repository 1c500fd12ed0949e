// Stores this version's OpenAPI document, and a database with every kind of record, in released/.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { issueResetPath } from "#server/accounts";
import { schemaOf } from "#server/platform";
import { backUp } from "#server/upkeep";
import { useServer } from "../../src/server/testing/app.ts";
import { allRowsOf, makeBusy } from "../../src/server/testing/busy-learner.ts";
import { breaksBetween } from "../../src/server/testing/compatibility.ts";
import { content, QUESTION } from "../../src/server/testing/content.ts";
import { scratchFolder } from "../../src/server/testing/database.ts";
import { DRAFT } from "../../src/server/testing/knowledge.ts";
import { startQuiz } from "../../src/server/testing/practice.ts";

const server = useServer({ RATE_LIMITS: "on" }, () => ({
  content: { ...content, documents: content.documents.slice(0, 2) },
}));

test("the OpenAPI document", async () => {
  const document = await server.guest().get("/api/docs/json");
  expect(
    breaksBetween(JSON.parse(readFileSync("released/openapi.json", "utf8")), document),
  ).toEqual([]);
  writeFileSync("released/openapi.json", `${JSON.stringify(document, null, 1)}\n`);
});

test("the database", async ({ skip }) => {
  const { db, clock } = server;
  const stem = `released/${(await schemaOf(db)).version}`;
  skip(existsSync(`${stem}.sqlite.gz`), "This schema is already stored");
  const admin = await server.admin();
  const { chat, finished, quiz, deck } = await makeBusy(admin);
  await (await startQuiz(admin, { quizType: "oral" })).submit(40);
  const document = await admin.post("/api/admin/documents", { document: DRAFT });
  await admin.put(`/api/admin/documents/${document.id}/review`, {
    version: 1,
    review: { reviewer: "Test Reviewer", credential: "RN" },
  });
  const question = await admin.post("/api/admin/questions", {
    question: { ...QUESTION, documentId: content.documents[0].id },
  });
  await admin.put("/api/admin/site", {
    version: 0,
    team: "Us",
    bios: [{ name: "Ana", text: "Hello" }],
  });
  // These have no call that makes them here: they need a model, Google or a site with no admin.
  const other = await server.learner("Gia Lopez");
  await db
    .updateTable("users")
    .set({ passwordHash: null, googleId: "1", googleEmail: other.user.email })
    .where("id", "=", other.user._id)
    .execute();
  await db
    .insertInto("embeddings")
    .values({ documentId: document.id, model: "m", passages: 1, vectors: "AACAPw==" })
    .execute();
  await db.insertInto("adminClaims").values({ tokenHash: "a", expiresAt: 1 }).execute();
  await issueResetPath({ db, clock }, other.user.email);
  expect(Object.entries(await allRowsOf(db)).filter(([, rows]) => rows.length === 0)).toEqual([]);

  const read = (url) => admin.get(url);
  const pick = async (url, ...keys) => [
    url,
    Object.fromEntries(
      Object.entries(await read(url)).filter(([key]) => keys.length === 0 || keys.includes(key)),
    ),
  ];
  // Only what is stored, and nothing that a later release's content would rightly change.
  const replies = Object.fromEntries([
    await pick("/progress/skill/hand-hygiene"),
    await pick("/progress/leaderboard/hand-hygiene"),
    await pick("/progress/feedback/all"),
    await pick("/quiz/history"),
    await pick("/quiz/preferences"),
    await pick(`/quiz/session/${quiz.sessionId}`),
    await pick(`/quiz/session/${finished.sessionId}`),
    await pick(`/chat/session/${chat.sessionId}`, "hints", "patientInitialResponse"),
    await pick("/api/plan/today", "goal", "streak"),
    await pick(`/api/flashcards/decks/${deck.id}/cards`, "pagination"),
    await pick("/api/flashcards/stats", "days", "forecast"),
    await pick(`/api/admin/documents/${document.id}`),
    await pick(`/api/admin/questions/${question.id}`),
    await pick("/api/admin/reports"),
    await pick("/api/admin/messages"),
    await pick("/api/admin/users?role=learner"),
    await pick("/api/site"),
    await pick("/oauth/data", "chatTurns", "attempts", "cards", "cardMemories", "quizAnswers"),
  ]);
  const folder = scratchFolder();
  const file = await backUp(db, {}, join(folder.path, "stored"));
  writeFileSync(`${stem}.sqlite.gz`, gzipSync(readFileSync(file)));
  writeFileSync(
    `${stem}.json.gz`,
    gzipSync(JSON.stringify({ now: clock.now(), email: admin.user.email, replies })),
  );
  folder.remove();
});
