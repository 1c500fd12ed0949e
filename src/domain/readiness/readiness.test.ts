import { describe, expect, test } from "vitest";
import { content, skills } from "../../server/testing/content.ts";
import { isUnaided, skillsReadiness, writtenReadiness } from "./index.ts";

const TODAY = 1000;

describe("the written test", () => {
  const TOPICS = ["bathing", "grief", "restraints"];
  /** For each area, [right, asked]. */
  const answers = (byArea, more = {}) =>
    byArea.flatMap(([right, asked], area) =>
      Array.from({ length: asked }, (_, n) => ({
        questionId: `${area}-${n}`,
        topicId: TOPICS[area],
        isCorrect: n < right,
        isAided: false,
        day: TODAY,
        ...more,
      })),
    );
  const mock = (score, day = TODAY) => ({ isMock: true, score, passed: score >= 80, day });
  const readiness = (given, quizzes = []) =>
    writtenReadiness({ answers: given, quizzes, skills: [] }, content.bank.outline, TODAY);
  const PERFECT = [
    [38, 38],
    [6, 6],
    [16, 16],
  ];

  test.each([
    ["a perfect mock", answers(PERFECT), [mock(100)], "on-track"],
    [
      "59 answers",
      answers([
        [37, 37],
        [6, 6],
        [16, 16],
      ]),
      [mock(100)],
      "unknown",
    ],
    [
      "an area barely touched",
      answers([
        [80, 80],
        [4, 4],
        [16, 16],
      ]),
      [mock(100)],
      "unknown",
    ],
    ["answers that she looked up", answers(PERFECT, { isAided: true }), [mock(100)], "unknown"],
    ["answers of 45 days ago", answers(PERFECT, { day: TODAY - 45 }), [], "unknown"],
    ["no mock", answers(PERFECT), [], "close"],
    ["an old mock", answers(PERFECT), [mock(100, TODAY - 45)], "close"],
    ["a worse mock after a good one", answers(PERFECT), [mock(100), mock(79)], "close"],
    ["a mock mostly left blank", answers(PERFECT), [mock(20)], "not-yet"],
    [
      "one weak area",
      answers([
        [38, 38],
        [3, 6],
        [16, 16],
      ]),
      [mock(95)],
      "close",
    ],
    [
      "80% everywhere",
      answers([
        [32, 40],
        [8, 10],
        [16, 20],
      ]),
      [mock(80)],
      "on-track",
    ],
    [
      "79%",
      answers([
        [79, 100],
        [8, 10],
        [16, 20],
      ]),
      [mock(80)],
      "close",
    ],
    [
      "70%",
      answers([
        [28, 40],
        [7, 10],
        [14, 20],
      ]),
      [mock(80)],
      "close",
    ],
    [
      "drilling only the small areas",
      answers([
        [5, 10],
        [20, 20],
        [50, 50],
      ]),
      [mock(80)],
      "not-yet",
    ],
  ])("%s", (_, given, quizzes, band) => {
    expect(readiness(given, quizzes).band).toBe(band);
  });

  test.each([
    [29, 0],
    [30, 50],
  ])("getting the same questions right %i days later scores %i", (days, score) => {
    const missed = answers(
      [
        [0, 38],
        [0, 6],
        [0, 16],
      ],
      { day: TODAY - days },
    );
    expect(readiness([...missed, ...answers(PERFECT)]).score).toBe(score);
  });
});

describe("the skills test", () => {
  const ids = skills.map(({ id }) => id);
  const tries = (skillIds, passed = true, more = {}) =>
    skillIds.map((skillId) => ({
      skillId,
      activity: "simulation",
      verdict: { passed, score: passed ? 100 : 60 },
      isUnaided: true,
      mockId: null,
      day: TODAY,
      ...more,
    }));
  const mock = (mockId, passes) => [
    ...tries(ids.slice(0, passes), true, { mockId }),
    ...tries(ids.slice(passes, 5), false, { mockId }),
  ];

  test.each([
    ["four skills", tries(ids.slice(0, 4)), "unknown"],
    ["every skill, with help", tries(ids, true, { isUnaided: false }), "unknown"],
    ["every skill, 45 days ago", tries(ids, true, { day: TODAY - 45 }), "unknown"],
    ["one passed mock", mock("a", 5), "not-yet"],
    ["17 skills", tries(ids.slice(0, 17)), "not-yet"],
    ["18 skills", tries(ids.slice(0, 18)), "close"],
    ["all but hand washing", tries(ids.slice(1)), "not-yet"],
    [
      "failures since, even with help",
      [...tries(ids), ...mock("a", 5), ...tries(ids, false, { isUnaided: false })],
      "not-yet",
    ],
    [
      "a look at each skill since, given up",
      [
        ...tries(ids),
        ...tries(ids, false, { isUnaided: false, verdict: { passed: false, score: 0 } }),
      ],
      "close",
    ],
    [
      "chats passed after the lab was failed",
      [...tries(ids, false), ...tries(ids, true, { activity: "chat" })],
      "not-yet",
    ],
    ["every skill, but no mock", tries(ids), "close"],
    ["every skill and a mock", [...tries(ids), ...mock("a", 5)], "on-track"],
    [
      "every skill, after a failed mock",
      [...mock("a", 5), ...mock("b", 4), ...tries(ids)],
      "close",
    ],
    [
      "a skill failed since",
      [...tries(ids), ...mock("a", 5), ...tries(ids.slice(-1), false)],
      "close",
    ],
  ])("%s", (_, given, band) => {
    expect(skillsReadiness(given, ids, TODAY).band).toBe(band);
  });

  test.each([
    [{ level: 2, hintsUsed: 0, verified: true }, true],
    [{ level: 1, hintsUsed: 0, verified: true }, false],
    [{ level: 2, hintsUsed: 1, verified: true }, false],
    [{ level: 2, hintsUsed: 0, verified: false }, false],
  ])("%j is unaided: %s", (attempt, expected) => {
    expect(isUnaided(attempt)).toBe(expected);
  });
});
