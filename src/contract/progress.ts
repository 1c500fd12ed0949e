import { z } from "zod";
import { CHAT_LIMITS } from "#domain/chat";
import {
  ACHIEVEMENT_IDS,
  PRACTICE_KINDS,
  type ActivityStats,
  type ProgressSummary,
  type SkillProgress,
} from "#domain/progress";
import { MAX_SEED } from "#domain/random";
import { SIMULATION_DIFFICULTIES } from "#domain/simulation";
import { STEP_STATUSES, type Verdict } from "#domain/verdict";
import { actionLog } from "./actions.ts";
import type { Endpoints } from "./endpoint.ts";
import {
  count,
  id,
  instant,
  isAided,
  ownerId,
  page,
  pageSize,
  pagination,
  percentage,
  seconds,
  text,
} from "./fields.ts";

export const verdict = z
  .object({
    passed: z.boolean(),
    score: percentage,
    steps: z.array(
      z.object({
        stepId: z.string(),
        status: z.enum(STEP_STATUSES),
        quote: z.string().optional(),
        reason: z.string().optional(),
        skippedBy: z.string().optional().describe("The step that went ahead without this one"),
      }),
    ),
  })
  .meta({ id: "Verdict" }) satisfies z.ZodType<Verdict>;

const halfProgress = z.object({
  isCompleted: z.boolean(),
  attempts: count,
  bestScore: percentage,
  timeSpent: seconds,
  completedSteps: z.array(z.object({ stepId: z.string(), completedAt: instant })),
});

const skillProgress = z
  .object({
    skillId: z.string(),
    lastUpdated: instant.nullable(),
    isCompleted: z.boolean(),
    completionPercentage: percentage,
    patientSimCompleted: z.boolean(),
    chatSimCompleted: z.boolean(),
    stars: count,
    timeSpent: seconds,
    patientSimProgress: halfProgress,
    chatSimProgress: halfProgress,
  })
  .meta({ id: "SkillProgress" }) satisfies z.ZodType<SkillProgress>;

const summary = z.object({
  totalSkills: count,
  completedSkills: count,
  inProgressSkills: count,
  totalTimeSpent: seconds,
  averageCompletionPercentage: percentage,
  totalStars: count,
  achievements: z.array(z.enum(ACHIEVEMENT_IDS)),
  skillsProgress: z.array(skillProgress),
}) satisfies z.ZodType<ProgressSummary>;

const activityStats = z.object({
  attempts: count,
  passes: count,
  averageScore: percentage,
  bestScore: percentage,
  timeSpent: seconds,
}) satisfies z.ZodType<ActivityStats>;

const completedStep = z.object({
  stepId: id,
  completedAt: z.union([z.iso.datetime({ offset: true }), count]).optional(),
});

const rating = z.int().min(1).max(5);
const skillParams = z.object({ skillId: id });
const judged = skillProgress.extend({ verdict });

export const progressEndpoints = {
  "GET /progress/summary": { summary: "Progress over all skills", reply: summary },
  "GET /progress/stats": {
    summary: "Totals for each way to practise, and the steps missed most",
    reply: z.object({
      chat: activityStats,
      simulation: activityStats,
      quiz: activityStats,
      missedSteps: z.array(
        z.object({ skillId: z.string(), stepId: z.string(), stepName: z.string(), misses: count }),
      ),
    }),
  },
  "GET /progress/skill/:skillId": {
    summary: "Progress in one skill",
    params: skillParams,
    reply: skillProgress,
  },
  "POST /progress/skill/:skillId/initialize": {
    summary: "Mark a skill as started",
    params: skillParams,
    body: z.object({ totalSteps: count.optional(), totalChatSessions: count.optional() }),
    reply: skillProgress,
  },
  "POST /progress/skill/:skillId/patient-sim": {
    summary: "Hand in a simulation, which the server scores",
    params: skillParams,
    body: z
      .object({
        attemptId: id.optional().describe("Without one, an identical request counts as a repeat"),
        ownerId,
        isAided,
        actions: actionLog.optional().describe("The log to replay"),
        completedSteps: z
          .array(completedStep)
          .max(100)
          .optional()
          .describe("Used without a log. It counts for progress, but not for the leaderboard"),
        difficulty: z.enum(SIMULATION_DIFFICULTIES).default("easy"),
        seed: count.max(MAX_SEED).default(0),
        timeSpent: seconds.default(0),
        finishedAt: z.iso.datetime({ offset: true }).optional(),
      })
      .refine(({ actions, completedSteps }) => actions ?? completedSteps, {
        path: ["completedSteps"],
        error: "is required when there is no actions log",
      }),
    reply: judged,
  },
  "POST /progress/skill/:skillId/chat-sim": {
    summary: "Rate and complete a chat, which the server scores",
    params: skillParams,
    body: z.object({
      sessionId: id,
      rating,
      duration: seconds.optional().describe("Left out, the server uses the times of the messages"),
      isAided,
      feedback: text(CHAT_LIMITS.feedbackLength).default(""),
    }),
    reply: judged,
  },
  "POST /progress/skill/:skillId/star": {
    summary: "Confirm a star. Only a passed attempt earns one",
    params: skillParams,
    body: z.object({ kind: z.enum(PRACTICE_KINDS) }),
    reply: skillProgress,
  },
  "DELETE /progress/skill/:skillId/reset": {
    summary: "Start a skill afresh",
    params: skillParams,
    reply: skillProgress,
  },
  "GET /progress/leaderboard/:skillId": {
    summary: "The best passes in a skill, among learners who opted in",
    params: skillParams,
    query: z.object({ limit: pageSize(10) }),
    reply: z.object({
      leaderboard: z.array(
        z.object({ rank: count, name: z.string(), points: count, isYou: z.boolean() }),
      ),
    }),
  },
  "GET /progress/feedback/all": {
    summary: "Learners' ratings of chat sessions, newest first",
    access: "admin",
    query: z.object({
      page,
      limit: pageSize(50),
      skillId: id.optional(),
      rating: z.coerce.number().pipe(rating).optional(),
    }),
    reply: z.object({
      feedback: z.array(
        z.object({
          sessionId: z.string(),
          skillId: z.string(),
          learnerName: z.string(),
          rating,
          feedback: z.string(),
          createdAt: instant,
        }),
      ),
      pagination,
    }),
  },
} satisfies Endpoints;
