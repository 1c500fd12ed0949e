import { expect, test } from "vitest";
import { skills } from "../../server/testing/content.ts";
import { demonstration, verdictOf } from "./index.ts";

test.each(skills)("the demonstration of $id earns full marks, one step a shot", (skill) => {
  const { shots, end } = demonstration(skill);
  expect(verdictOf(skill, end)).toMatchObject({ passed: true, score: 100 });
  expect(shots.map(({ done }) => done.at(-1))).toEqual(skill.steps.map(({ id }) => id));
  expect(shots.filter(({ reading }) => /^\d/.test(reading))).toHaveLength(
    skill.measurement ? 1 : 0,
  );
});
