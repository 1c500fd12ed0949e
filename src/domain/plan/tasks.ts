import type { Skill } from "#domain/catalogue";
import type { PracticeKind } from "#domain/progress";

/** `prove` and `refresh` are done on Extra Hard, so they count for readiness. */
export const SKILL_GOALS = ["learn", "recall", "prove", "refresh", "mend"] as const;
export type SkillGoal = (typeof SKILL_GOALS)[number];

export interface SkillTask {
  kind: "skill";
  skillId: string;
  activity: PracticeKind;
  goal: SkillGoal;
  /** The step that she keeps missing. */
  missed?: { stepId: string; name: string; misses: number; isRequired: boolean } | undefined;
  minutes: number;
}

export type Task =
  | SkillTask
  | { kind: "cards"; count: number; due: number; minutes: number }
  | { kind: "topic"; topicId: string; title: string; minutes: number }
  | { kind: "diagnostic" | "quiz" | "written-mock" | "skills-mock"; minutes: number };

export const SHORT_QUIZ_QUESTIONS = 10;

/** Estimates, not measurements. */
export const MINUTES = { shortQuiz: 5, topic: 4, writtenMock: 60, skillsMock: 30, leastCards: 2 };
export const CARDS_A_MINUTE = 4;
const MINUTES_A_STEP = { simulation: 0.3, chat: 0.4 };

export function skillTask(
  { id, steps }: Skill,
  activity: PracticeKind,
  goal: SkillGoal,
): SkillTask {
  const minutes = Math.ceil(1 + steps.length * MINUTES_A_STEP[activity]);
  return { kind: "skill", skillId: id, activity, goal, minutes };
}
