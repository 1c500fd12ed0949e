import { expect, test } from "vitest";
import { passesQuiz, tally } from "./index.ts";

const scoreOf = (correct, total) =>
  tally(Array.from({ length: total }, (_, at) => ({ isCorrect: at < correct })));

test.each([
  [scoreOf(48, 60), null, true],
  [scoreOf(47, 60), null, false],
  [scoreOf(39, 49), null, false],
  [scoreOf(60, 60), scoreOf(8, 10), true],
  [scoreOf(60, 60), scoreOf(7, 10), false],
])("%j with the words at %j passes: %s", (score, reading, passes) => {
  expect(passesQuiz(score, reading)).toBe(passes);
});
