import { z } from "zod";
import { MINUTES_PER_DAY, SKILL_GOALS, type Task } from "#domain/plan";
import { PRACTICE_KINDS } from "#domain/progress";
import { AREAS } from "#domain/quiz";
import { READINESS_BANDS, type SkillsReadiness, type WrittenReadiness } from "#domain/readiness";
import type { Endpoints } from "./endpoint.ts";
import { count, percentage, timeZone } from "./fields.ts";
import { stateExam } from "./resources.ts";

const goal = z.object({
  examDate: z.iso.date("must be a date such as 2027-03-14").nullable(),
  state: z.string().length(2).nullable().describe("A code from `GET /resources/states`"),
  minutesPerDay: z.int().min(MINUTES_PER_DAY.least).max(MINUTES_PER_DAY.most),
});
export type Goal = z.infer<typeof goal>;

const task = z
  .discriminatedUnion("kind", [
    z.object({
      kind: z.literal("skill"),
      skillId: z.string(),
      activity: z.enum(PRACTICE_KINDS),
      goal: z.enum(SKILL_GOALS),
      missed: z
        .object({ stepId: z.string(), name: z.string(), misses: count, isRequired: z.boolean() })
        .optional(),
      minutes: count,
    }),
    z.object({ kind: z.literal("cards"), count, due: count, minutes: count }),
    z.object({ kind: z.literal("topic"), topicId: z.string(), title: z.string(), minutes: count }),
    z.object({
      kind: z.enum(["diagnostic", "quiz", "written-mock", "skills-mock"]),
      minutes: count,
    }),
  ])
  .meta({ id: "Task" }) satisfies z.ZodType<Task>;

const band = z.enum(READINESS_BANDS).describe("From unaided work only. Not a chance of passing");
const skillIds = z.array(z.string());

const written = z.object({
  band,
  answers: count,
  score: percentage.nullable(),
  areas: z.array(z.object({ area: z.enum(AREAS), answers: count, score: percentage })),
  mock: z.object({ score: percentage, passed: z.boolean() }).nullable(),
}) satisfies z.ZodType<WrittenReadiness>;

const skills = z.object({
  band,
  passed: skillIds,
  failed: skillIds,
  untried: skillIds,
  mock: z.object({ passed: count }).nullable(),
}) satisfies z.ZodType<SkillsReadiness>;

const today = z.object({
  goal: goal.extend({ isSet: z.boolean() }),
  daysLeft: z.int().nullable().describe("Negative once the exam date has gone by"),
  state: stateExam.nullable(),
  done: z.array(task),
  toDo: z.array(task),
  extra: task.nullable(),
  mocks: z
    .array(task)
    .describe("Those that it is time for. They are not part of the day's minutes"),
  pace: z.object({ isEnough: z.boolean(), minutesNeeded: count, skillsInReach: count }).nullable(),
  runningExamId: z.string().nullable().describe("No quiz can start until it is handed in"),
  readiness: z.object({ written, skills }),
  streak: z.object({ current: count, longest: count, hasStudiedToday: z.boolean() }),
  days: z.array(z.object({ date: z.iso.date(), minutes: count, progress: percentage })),
});
export type Today = z.infer<typeof today>;

export const planEndpoints = {
  "GET /plan/today": {
    summary: "What to study today, how ready she is, her streak and her last four weeks",
    query: z.object({ timeZone }),
    reply: today,
  },
  "PUT /plan/goal": {
    summary: "Set the exam date, the state and the minutes a day",
    body: goal,
    reply: goal,
  },
} satisfies Endpoints;
