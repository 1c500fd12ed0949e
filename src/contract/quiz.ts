import { z } from "zod";
import { DIFFICULTIES, LETTERS, QUIZ_TYPES } from "#domain/quiz";
import { sum } from "#domain/scoring";
import type { Endpoints } from "./endpoint.ts";
import { count, id, instant, isAided, percentage, seconds, success } from "./fields.ts";
import { review, studyDocument } from "./knowledge.ts";
import { preferredDifficulty, questionCount } from "./quiz-preferences.ts";

export const letter = z.enum(LETTERS);
export const byLetter = z.record(letter, z.string());
export const tally = z.object({ correct: count, total: count, percentage });
export const quizType = z.enum(QUIZ_TYPES);

export const isRated = z.boolean().describe("Whether it counts toward the best, average and trend");

export const provenance = z.object({
  origin: studyDocument.shape.origin,
  review: review.nullable().describe("A sign-off, until the wording changes"),
});
export type Provenance = z.infer<typeof provenance>;

const perArea = <Value extends z.ZodType>(
  value: Value,
): z.ZodObject<{
  physicalCareSkills: Value;
  psychosocialCareSkills: Value;
  roleOfNurseAide: Value;
}> =>
  z.object({ physicalCareSkills: value, psychosocialCareSkills: value, roleOfNurseAide: value });

const competencyRatios = perArea(percentage).refine(
  (ratios) => Math.abs(sum(Object.values(ratios)) - 100) < 0.001,
  "must total 100",
);

/** It has no key and no explanation: those stay on the server until the answer is final. */
export const question = z
  .object({
    questionId: z.string(),
    position: count,
    question: z.string(),
    options: byLetter,
    competencyArea: z.string(),
    skillCategory: z.string(),
    difficulty: z.enum(DIFFICULTIES),
    wordToSay: z
      .string()
      .optional()
      .describe("In the oral exam's reading part: the word to speak, and not to show"),
  })
  .meta({ id: "Question" });
export type OpenQuestion = z.infer<typeof question>;

export const feedback = z.object({
  isCorrect: z.boolean(),
  correctAnswer: letter,
  explanation: z.string(),
  reasons: byLetter.describe("Why each option is right or wrong"),
  documentId: z.string().describe("The study document that teaches the point"),
  provenance,
  currentScore: tally,
});
export type AnswerFeedback = z.infer<typeof feedback>;

const session = z.object({
  sessionId: z.string(),
  quizType,
  totalQuestions: count,
  currentQuestion: question,
  configuration: z.object({
    questionCount: count,
    distribution: perArea(count),
    preferredDifficulty,
    isRetake: z.boolean(),
  }),
  startedAt: instant,
  secondsLeft: seconds.nullable().describe("By the server's clock. Null if the quiz is not timed"),
  isFinished: z.boolean(),
  flagged: z.array(count).describe("The positions that she marked to come back to"),
  answers: z.array(
    z.object({
      position: count,
      questionId: z.string(),
      selectedAnswer: letter,
      timeSpent: seconds,
      feedback: feedback.optional().describe("Present once the answer is final"),
    }),
  ),
});
export type QuizSession = z.infer<typeof session>;

export const outcome = z.object({
  sessionId: z.string(),
  quizType,
  isRated,
  finalScore: tally.describe("Of the scored questions"),
  readingScore: tally.nullable().describe("Of the oral exam's words"),
  comparison: z.object({
    isFirstAttempt: z.boolean(),
    improvement: z.number(),
    isNewPersonalBest: z.boolean(),
    bestScore: percentage,
    averageScore: percentage,
    previousAttempts: count,
  }),
  competencyInsights: z.object({ strengths: z.array(z.string()), weaknesses: z.array(z.string()) }),
});

const answer = z.object({
  questionId: id,
  selectedAnswer: letter,
  timeSpent: seconds.default(0),
  isAided,
});
export type Answer = z.infer<typeof answer>;

const flag = z.object({ questionId: id, isFlagged: z.boolean() });
export type Flag = z.infer<typeof flag>;

const params = z.object({ sessionId: id });
const withResults = z.object({ results: outcome });

export const quizEndpoints = {
  "GET /quiz/overview": {
    summary: "How many questions each area has, and a running exam or unfinished latest quiz",
    reply: z.object({
      available: perArea(count),
      unfinishedSessionId: z.string().nullable(),
      unfinishedType: quizType.nullable(),
    }),
  },
  "POST /quiz/generate": {
    summary: "Start a quiz. What is left out comes from the saved settings",
    body: z
      .object({
        questionCount: questionCount.optional(),
        quizType: quizType.default("practice"),
        topicId: id.optional().describe("The topic of a `drill`"),
        quizComposition: z
          .object({
            questionCount: questionCount.optional(),
            competencyRatios: competencyRatios.optional(),
          })
          .optional(),
        difficultySettings: z
          .object({ preferredDifficulty: preferredDifficulty.optional() })
          .optional(),
        retakeOf: id.optional().describe("A finished quiz to ask again: whole, or its `mistakes`"),
      })
      .refine(({ quizType: type, retakeOf }) => type !== "mistakes" || retakeOf !== undefined, {
        path: ["retakeOf"],
        error: "is required to retry mistakes",
      }),
    reply: session,
  },
  "GET /quiz/session/:sessionId": {
    summary: "Read a quiz with the answers so far",
    params,
    reply: session,
  },
  "GET /quiz/session/:sessionId/question": {
    summary: "Read one question",
    params,
    query: z.object({ position: z.coerce.number().int().nonnegative().describe("From 0") }),
    reply: z.object({ question }),
  },
  "PUT /quiz/session/:sessionId/choice": {
    summary: "Save a choice that can still change. It reveals nothing",
    params,
    body: answer,
    reply: success,
  },
  "PUT /quiz/session/:sessionId/flag": {
    summary: "Mark a question to come back to, or take the mark off",
    params,
    body: flag,
    reply: success,
  },
  "POST /quiz/session/answer": {
    summary: "Give a final answer, and see the key. An exam refuses this",
    body: answer.extend({ sessionId: id }),
    reply: z.object({ feedback }),
  },
  "POST /quiz/session/answers": {
    summary: "Give all the answers and finish. An answer that is already final stays as it was",
    body: z.object({ sessionId: id, answers: z.array(answer).min(1).max(100) }),
    reply: withResults,
  },
  "POST /quiz/session/:sessionId/complete": {
    summary: "Finish with the answers and choices saved so far. A blank counts as wrong",
    params,
    reply: withResults,
  },
} satisfies Endpoints;
