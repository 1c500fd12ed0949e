import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { content, skillNamed, skills } from "../../server/testing/content.ts";
import { historyOf, planFor } from "./index.ts";

const START = 1000;

function attempt(skillId, day, { activity = "simulation", isUnaided = false, missing = [] } = {}) {
  const steps = skillNamed(skillId).steps.map(({ id }) => ({
    stepId: id,
    status: missing.includes(id) ? "missed" : "done",
  }));
  const verdict = { passed: missing.length === 0, score: 100 - 10 * missing.length, steps };
  return { skillId, activity, day, seconds: 60, verdict, isUnaided, mockId: null };
}

/** A learner who does what the plan says, passes at the first try, and gets one topic wrong. */
function learner(minutesPerDay, examDay = null) {
  const record = { skills: [], quizzes: [], answers: [] };
  const cards = { due: 25, unseen: 15, days: [] };
  const plan = (today) =>
    planFor({
      skills,
      outline: content.bank.outline,
      record,
      cards,
      today,
      minutesPerDay,
      daysLeft: examDay && examDay - today,
    });
  function perform(task, day) {
    if (task.kind === "skill") {
      const isUnaided = ["prove", "refresh"].includes(task.goal);
      record.skills.push(attempt(task.skillId, day, { activity: task.activity, isUnaided }));
    } else if (task.kind === "cards") {
      const reviews = task.count + (cards.days.at(-1)?.day === day ? cards.days.pop().reviews : 0);
      cards.days.push({ day, reviews, seconds: 0 });
    } else {
      const quizType = task.kind === "topic" ? "drill" : "practice";
      record.quizzes.push({ quizType, day, seconds: 0, topicId: task.topicId ?? null });
      const questionId = `q${record.answers.length}`;
      record.answers.push({ questionId, topicId: "dementia", isCorrect: false, day });
    }
  }
  /** As in the app, the plan is drawn again after each task. */
  function study(day) {
    const did = [];
    for (let task; (task = plan(day).toDo[0]); did.push(task)) {
      expect(did.length).toBeLessThan(80);
      perform(task, day);
    }
    return did;
  }
  const studyFor = (days) => Array.from({ length: days }, (_, n) => study(START + n));
  return { record, plan, perform, study, studyFor };
}

const minutesOf = (tasks) => tasks.reduce((total, { minutes }) => total + minutes, 0);
const namesOf = (tasks) => tasks.map((task) => task.skillId ?? task.kind);

test("it starts with a short check and hand washing, and then she is done for the day", () => {
  const { plan, study } = learner(10);
  expect(namesOf(plan(START).toDo)).toEqual(["diagnostic", "hand-hygiene"]);
  study(START);
  expect(plan(START)).toMatchObject({
    toDo: [],
    done: [{ kind: "diagnostic" }, { kind: "skill" }],
    mocks: [],
  });
  expect(plan(START).extra).not.toBeNull();
});

test("ten minutes a day stay ten minutes, and get round to every kind of work", () => {
  const days = learner(10).studyFor(21);
  expect(Math.max(...days.map(minutesOf))).toBeLessThanOrEqual(11);
  const kinds = new Set(days.flat().map((task) => task.goal ?? task.kind));
  expect([...kinds]).toEqual(
    expect.arrayContaining(["cards", "learn", "recall", "prove", "quiz", "topic"]),
  );
  expect(days.flat().find(({ kind }) => kind === "topic").topicId).toBe("dementia");
});

describe("with an exam date", () => {
  test("the minutes that it asks for get all 23 skills passed both ways and proved in time", () => {
    const property = fc.property(fc.integer({ min: 4, max: 80 }), (days) => {
      const { minutesNeeded } = learner(10, START + days).plan(START).pace;
      const { plan, studyFor, record } = learner(minutesNeeded, START + days);
      expect(plan(START).pace).toMatchObject({ isEnough: true, skillsInReach: 23 });
      const [, ...afterFirst] = studyFor(days - 1);
      const skillsWith = (test) =>
        new Set(record.skills.filter(test).map(({ skillId }) => skillId)).size;
      expect(skillsWith(({ activity }) => activity === "chat")).toBe(23);
      expect(skillsWith(({ isUnaided }) => isUnaided)).toBe(23);
      for (const day of afterFirst)
        expect(minutesOf(day), JSON.stringify(day)).toBeLessThanOrEqual(minutesNeeded + 3);
    });
    fc.assert(property, { seed: 7, numRuns: 12 });
  });

  test.each([
    [10, 14],
    [20, 14],
    [10, 30],
  ])(
    "%i minutes for %i days are too few, and it says truly how many skills fit",
    (minutes, days) => {
      const { plan, studyFor, record } = learner(minutes, START + days);
      const { pace } = plan(START);
      expect(pace.isEnough).toBe(false);
      expect(pace.minutesNeeded).toBeGreaterThan(minutes);
      studyFor(days - 1);
      expect(new Set(record.skills.map(({ skillId }) => skillId)).size).toBeGreaterThanOrEqual(
        pace.skillsInReach,
      );
    },
  );

  test("a rushed plan still finds time for her weakest topic", () => {
    const kinds = learner(20, START + 14)
      .studyFor(7)
      .flat()
      .map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(["topic", "cards", "skill"]));
  });

  test("mocks come as the date nears, and nothing new comes on the day", () => {
    const { plan, study, record } = learner(20, START + 20);
    study(START);
    expect(plan(START + 5).mocks).toEqual([]);
    expect(namesOf(plan(START + 13).mocks)).toEqual(["written-mock", "skills-mock"]);
    record.quizzes.push({ quizType: "mock", isMock: true, day: START + 13, seconds: 3000 });
    expect(plan(START + 13).mocks).toEqual([]);
    expect(namesOf(plan(START + 14).mocks)).toEqual(["skills-mock"]);
    expect(plan(START + 20)).toMatchObject({ toDo: [{ kind: "cards" }], mocks: [] });
  });
});

test("a passed skill comes back after 3, 7, 14 and then 28 days", () => {
  const { plan, perform, record } = learner(240);
  perform({ kind: "diagnostic" }, START);
  for (const { id } of skills)
    record.skills.push(
      attempt(id, START, { activity: "chat" }),
      attempt(id, START, { isUnaided: true }),
    );
  const returns = [];
  for (let day = START + 1; day <= START + 80; day++) {
    const task = plan(day).toDo.find(({ skillId }) => skillId === "hand-hygiene");
    if (!task) continue;
    returns.push(day - START);
    perform(task, day);
  }
  expect(returns).toEqual([3, 10, 24, 52, 80]);
});

test("a critical step that she missed leads, and a failed try does not tick it off", () => {
  const { plan, perform, record } = learner(15);
  perform({ kind: "diagnostic" }, START - 1);
  const missing = ["count-pulse"];
  record.skills.push(attempt("radial-pulse", START, { missing }));
  const { toDo, done } = plan(START);
  expect(done).toEqual([]);
  expect(toDo.find(({ kind }) => kind === "skill")).toMatchObject({
    skillId: "radial-pulse",
    missed: { stepId: "count-pulse", misses: 1, isRequired: true },
  });
});

test.each([null, START + 20])(
  "with an exam on day %s, a chat that she keeps failing holds nothing up",
  (examDay) => {
    const { plan, perform, record } = learner(20, examDay);
    for (let day = START; day < START + 14; day++) {
      for (let task, count = 0; (task = plan(day).toDo[0]); count++) {
        expect(count).toBeLessThan(12);
        if (task.skillId !== "hand-hygiene" || task.activity !== "chat") perform(task, day);
        else
          record.skills.push({
            ...attempt("hand-hygiene", day, { activity: "chat", missing: ["lather"] }),
            seconds: 300,
          });
      }
    }
    expect(new Set(record.skills.map(({ skillId }) => skillId)).size).toBeGreaterThan(7);
  },
);

test("doing the cards does not change the rest of the day, and a rush keeps quizzes and hand washing", () => {
  const { plan, perform, study } = learner(20, START + 30);
  const did = study(START);
  for (let day = START + 1; day < START + 15; day++) {
    const [first, ...rest] = plan(day).toDo;
    perform(first, day);
    if (first.kind === "cards")
      expect(namesOf(plan(day).toDo)).toEqual(expect.arrayContaining(namesOf(rest)));
    did.push(first, ...study(day));
  }
  const times = (name) => namesOf(did).filter((each) => each === name).length;
  expect(Math.min(times("quiz") + 1, times("hand-hygiene"))).toBeGreaterThanOrEqual(3);
});

test("skills that she proved long ago are work to do again", () => {
  const { plan, record } = learner(10, START + 95);
  for (const { id } of skills)
    record.skills.push(
      attempt(id, START, { activity: "chat" }),
      attempt(id, START, { isUnaided: true }),
    );
  expect([plan(START + 10).pace.isEnough, plan(START + 90).pace.isEnough]).toEqual([true, false]);
});

test("the chart shows each day's minutes, and progress as it stood then", () => {
  const tries = [
    attempt("hand-hygiene", START - 1),
    attempt("hand-hygiene", START, { activity: "chat" }),
  ];
  const studied = [...tries, { day: START, seconds: 90 }];
  const { days, streak } = historyOf(
    { studied, tries, skillIds: ["hand-hygiene", "foot-care"] },
    START,
  );
  expect(days.slice(-3)).toEqual([
    { date: "1972-09-25", minutes: 0, progress: 0 },
    { date: "1972-09-26", minutes: 1, progress: 25 },
    { date: "1972-09-27", minutes: 3, progress: 50 },
  ]);
  expect(streak.current).toBe(2);
});
