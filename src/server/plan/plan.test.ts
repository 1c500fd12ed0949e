import { expect, test } from "vitest";
import { PASSWORD, useServer } from "../testing/app.ts";
import { cardsOf } from "../testing/cards.ts";
import { skillNamed } from "../testing/content.ts";
import { labLog, movesOfAll } from "../testing/lab.ts";
import { passHandHygieneChat, simulate, startQuiz } from "../testing/practice.ts";

const server = useServer();
const todayOf = (learner, timeZone = "UTC") => learner.get(`/api/plan/today?timeZone=${timeZone}`);
const setGoal = (learner, goal) =>
  learner.send("PUT", "/api/plan/goal", {
    examDate: null,
    state: null,
    minutesPerDay: 20,
    ...goal,
  });

test("a new learner gets the check, and is told that there is too little to say", async () => {
  const learner = await server.learner();
  expect(await todayOf(learner)).toMatchObject({
    goal: { isSet: false },
    readiness: { written: { band: "unknown", score: null }, skills: { band: "unknown" } },
    streak: { current: 0 },
  });
  expect((await todayOf(learner)).toDo[0].kind).toBe("diagnostic");
  await (await startQuiz(learner)).submit(0);
  const { done, toDo } = await todayOf(learner);
  expect(done).toMatchObject([{ kind: "diagnostic" }]);
  expect(toDo.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["skill", "topic"]));
});

test.each([
  ["NC", { isOwnVendor: true, otherVendors: [] }],
  ["TX", { isOwnVendor: false, otherVendors: [{ name: "Prometric" }] }],
  ["MD", { isOwnVendor: false, otherVendors: [{ name: "Headmaster" }] }],
  ["NJ", { isOwnVendor: false, vendor: "PSI", otherVendors: [] }],
  ["WY", { isOwnVendor: false, vendor: null }],
])("in %s she is told whose exam it is", async (state, exam) => {
  const learner = await server.learner();
  await setGoal(learner, { state });
  expect((await todayOf(learner)).state).toMatchObject(exam);
});

test.each([
  [{ state: "ZZ" }, "state must be a state's code, such as TX."],
  [{ examDate: "2027-02-30" }, "examDate must be a date such as 2027-03-14."],
  [{ minutesPerDay: 5 }, "minutesPerDay must be at least 10."],
])("the goal %j is refused", async (goal, message) => {
  expect((await setGoal(await server.learner(), goal)).body.message).toBe(message);
});

test("the days left, the streak and the chart follow her own zone", async () => {
  const zone = "America/Los_Angeles";
  server.clock.set("2027-07-01T09:00-07:00");
  const learner = await server.learner();
  await setGoal(learner, { examDate: "2027-07-05", minutesPerDay: 10 });
  await simulate(learner, "hand-hygiene", { timeSpent: 120 });
  server.clock.set("2027-07-02T22:00-07:00");
  await cardsOf(learner, zone).rate({ id: "term_supine" }, "good");

  const today = await todayOf(learner, zone);
  expect(today).toMatchObject({ daysLeft: 3, streak: { current: 2 }, pace: { isEnough: false } });
  expect(today.days.slice(-2)).toEqual([
    { date: "2027-07-01", minutes: 2, progress: 2 },
    { date: "2027-07-02", minutes: 1, progress: 2 },
  ]);
  await learner.delete("/progress/skill/hand-hygiene/reset");
  expect((await todayOf(learner, zone)).streak.current).toBe(2);

  server.clock.set("2027-07-06T09:00-07:00");
  expect(await todayOf(learner, zone)).toMatchObject({
    daysLeft: -1,
    pace: null,
    streak: { current: 0, longest: 2 },
  });
});

test("only unaided skills count for readiness", async () => {
  const learner = await server.learner();
  const play = (id, difficulty, moves = [], more = {}) => {
    const skill = skillNamed(id);
    const actions = labLog(skill, [...moves, ...movesOfAll(skill)], more.begin);
    return simulate(learner, id, { actions, difficulty, attemptId: more.attemptId });
  };
  await play("foot-care", "hard");
  await play("mouth-care", "extraHard", [{ type: "hint" }]);
  const completedSteps = skillNamed("bedpan-use").steps.map(({ id }) => ({ stepId: id }));
  await learner.post("/progress/skill/bedpan-use/patient-sim", {
    completedSteps,
    difficulty: "extraHard",
  });
  await simulate(learner, "denture-cleaning", { difficulty: "extraHard", isAided: true });
  await passHandHygieneChat(learner, { isAided: true }, "extraHard");
  await passHandHygieneChat(learner);
  expect((await todayOf(learner)).readiness.skills).toMatchObject({
    passed: [],
    failed: [],
    mock: null,
  });

  await passHandHygieneChat(learner, {}, "extraHard");
  await play("radial-pulse", "extraHard", [], { begin: { mode: "mock" }, attemptId: "test-1" });
  await play("respirations", "extraHard", [], { begin: { mode: "mock" }, attemptId: "test-2" });
  expect((await todayOf(learner)).readiness.skills).toMatchObject({
    passed: ["hand-hygiene", "radial-pulse", "respirations"],
    mock: { passed: 2 },
  });
});

test("an answer that she looked up, or gave in a retake, does not count; a mock exam does", async () => {
  const learner = await server.learner();
  const quiz = await startQuiz(learner);
  const answers = quiz.answers(10).slice(0, 4);
  await learner.put(`/quiz/session/${quiz.sessionId}/choice`, { ...answers[0], isAided: true });
  await learner.post("/quiz/session/answers", { sessionId: quiz.sessionId, answers });
  await (await startQuiz(learner, { retakeOf: quiz.sessionId })).submit(10);
  expect((await todayOf(learner)).readiness.written.answers).toBe(3);

  const exam = await startQuiz(learner, { quizType: "mock" });
  expect((await todayOf(learner)).runningExamId).toBe(exam.sessionId);
  await exam.submit(70);
  expect((await todayOf(learner)).readiness.written).toMatchObject({
    band: "on-track",
    mock: { score: 100 },
  });
});

test("an exam that she walked away from two months ago is not today's evidence", async () => {
  const learner = await server.learner();
  const exam = await startQuiz(learner, { quizType: "mock" });
  await learner.put(`/quiz/session/${exam.sessionId}/choice`, exam.answers(1)[0]);
  server.clock.advance(60 * 86_400_000);
  await learner.post("/auth/login", { email: learner.user.email, password: PASSWORD });
  expect((await todayOf(learner)).readiness.written).toMatchObject({ answers: 0, mock: null });
});
