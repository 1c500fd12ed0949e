import { expect, test } from "vitest";
import { useServer } from "../testing/app.ts";
import { startQuiz } from "../testing/practice.ts";

const server = useServer();
const packOf = async (learner) => (await learner.get("/api/offline/practice")).questions;

const quizFrom = (questions, right) => ({
  id: "same-id",
  finishedAt: "2027-01-03T12:00:00Z",
  answers: questions.map(({ questionId, options, correctAnswer }, at) => ({
    questionId,
    option: options[at < right ? correctAnswer : correctAnswer === "A" ? "B" : "A"],
    timeSpent: 10,
  })),
});

test("a quiz from the pack is marked by the server, counts once on its own day, and not for readiness", async () => {
  const [learner, other] = [await server.learner(), await server.learner()];
  const quiz = quizFrom((await packOf(learner)).slice(0, 10), 7);
  await Promise.all(
    [learner, learner, other].map((each) => each.post("/api/offline/quizzes", quiz)),
  );
  for (const each of [learner, other])
    expect((await each.get("/quiz/history")).sessions).toMatchObject([
      { score: 7, totalQuestions: 10, date: "2027-01-03T12:00:00.000Z" },
    ]);
  expect((await learner.get("/api/plan/today")).readiness.written.answers).toBe(0);
  expect(
    (
      await other.send("POST", "/api/offline/quizzes", {
        ...quiz,
        id: "b",
        ownerId: learner.user._id,
      })
    ).status,
  ).toBe(401);
});

test("an answer to a question that has since changed is left out, and the rest count", async () => {
  const learner = await server.learner();
  const quiz = quizFrom((await packOf(learner)).slice(0, 3), 3);
  quiz.answers[0].option = "Older words";
  await learner.post("/api/offline/quizzes", quiz);
  expect((await learner.get("/quiz/history")).sessions).toMatchObject([
    { score: 2, totalQuestions: 2 },
  ]);
});

test("the pack holds no key of an exam that is running", async () => {
  const learner = await server.learner();
  const inExam = new Set(
    (await startQuiz(learner, { quizType: "mock" })).questions.map(({ questionId }) => questionId),
  );
  const pack = await packOf(learner);
  expect(pack).toHaveLength(100);
  expect(pack.filter(({ questionId }) => inExam.has(questionId))).toEqual([]);
});

test("a large reply is compressed", async () => {
  const reply = await (
    await server.learner()
  ).send("GET", "/api/offline/library", undefined, { "accept-encoding": "gzip" });
  expect(reply.headers["content-encoding"]).toBe("gzip");
  expect(reply.bytes.length).toBeLessThan(500_000);
});
