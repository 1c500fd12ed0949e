import { z } from "zod";
import { CHAT_LIMITS, CHAT_MODES } from "#domain/chat";
import { MOODS } from "#domain/patient";
import type { Endpoints } from "./endpoint.ts";
import { count, id, success, text } from "./fields.ts";
import { verdict } from "./progress.ts";

const evaluationMode = z.enum(CHAT_MODES);

const opening = z.object({
  sessionId: z.string(),
  patientInitialResponse: z.string(),
  evaluationMode,
  scenario: z.object({
    skillId: z.string(),
    skillName: z.string(),
    patientName: z.string(),
    patientAge: count,
    learningObjectives: z.array(z.string()),
    specificSteps: z.array(z.string()),
  }),
});
export type ChatOpening = z.infer<typeof opening>;

const turn = z
  .object({
    messageId: z.string(),
    studentMessage: z.string(),
    patientResponse: z.string(),
    patientMood: z
      .enum(MOODS)
      .nullable()
      .describe("Null unless the learner should take note of it"),
    creditedSteps: z.array(z.string()).describe("The step ids credited for this message"),
    completedSteps: z.array(z.string()).describe("Every step id credited so far"),
    completedObjectives: z.array(z.object({ objective: z.string() })),
    mistakes: z.array(z.object({ stepId: z.string(), critical: z.boolean(), reason: z.string() })),
    questions: z.array(z.string()).describe("What the examiner must hear before it gives credit"),
    relevanceCheck: z.object({
      isRelevant: z.boolean(),
      reason: z.string(),
      redirection: z.string(),
    }),
  })
  .meta({ id: "ChatTurn" });
export type ChatTurn = z.infer<typeof turn>;

const hint = z.object({
  stepId: z.string().describe("The step to do now"),
  afterTurns: count.describe("How many messages came before the hint"),
});
export type ChatHint = z.infer<typeof hint>;

const chat = opening.extend({
  turns: z.array(turn),
  hints: z.array(hint),
  verdict: verdict.nullable().describe("Null until the session is completed"),
});
export type Chat = z.infer<typeof chat>;

export const chatEndpoints = {
  "POST /chat/start": {
    summary: "Start a chat with the simulated patient",
    body: z.object({ skillId: id, evaluationMode: evaluationMode.default("broad") }),
    reply: opening,
  },
  "POST /chat/message": {
    summary: "Say or do something, and hear the patient and the examiner",
    body: z.object({
      sessionId: id,
      studentMessage: text(CHAT_LIMITS.messageLength).min(1),
      messageId: id.optional().describe("A message resent under the same id counts once"),
    }),
    reply: turn,
  },
  "POST /chat/hint": {
    summary: "Ask what to do now. It is recorded, once between any two messages",
    body: z.object({ sessionId: id }),
    reply: hint,
  },
  "POST /chat/miss": {
    summary: "Tell the admins that the examiner missed a step in a message. No credit changes",
    body: z.object({
      sessionId: id,
      messageId: id,
      stepId: id.optional(),
      note: text(CHAT_LIMITS.noteLength).default(""),
    }),
    reply: success,
  },
  "GET /chat/unfinished/:skillId": {
    summary: "The latest chat about a skill, if it can be continued",
    params: z.object({ skillId: id }),
    reply: z.object({ sessionId: z.string().nullable() }),
  },
  "GET /chat/session/:sessionId": {
    summary: "Read a chat so far",
    params: z.object({ sessionId: id }),
    reply: chat,
  },
} satisfies Endpoints;
