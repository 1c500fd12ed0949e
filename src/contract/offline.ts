import { z } from "zod";
import { catalogueEndpoints } from "./catalogue.ts";
import type { Endpoints } from "./endpoint.ts";
import { id, instant, MAX_PAGE_SIZE, ownerId, seconds, success, timeZone } from "./fields.ts";
import { flashcardEndpoints } from "./flashcards.ts";
import { studyDocument } from "./knowledge.ts";
import { feedback, question } from "./quiz.ts";

const packedQuestion = question.extend(
  feedback.omit({ isCorrect: true, currentScore: true }).shape,
);
export type PackedQuestion = z.infer<typeof packedQuestion>;

const offlineQuiz = z.object({
  id: id.describe("Made by the client. A quiz that is sent again counts once"),
  ownerId,
  finishedAt: instant,
  answers: z
    .array(
      z.object({
        questionId: id,
        option: z.string().max(1000).describe("The text of the option that she chose"),
        timeSpent: seconds.default(0),
      }),
    )
    .min(1)
    .max(MAX_PAGE_SIZE),
});
export type OfflineQuiz = z.infer<typeof offlineQuiz>;

export const offlineEndpoints = {
  "GET /offline/library": {
    summary: "Every skill and every published document, to save on a phone",
    reply: z.object({
      skills: z.array(catalogueEndpoints["GET /skills/:id"].reply),
      documents: z.array(studyDocument),
    }),
  },
  "GET /offline/practice": {
    summary: "Her cards for the next two weeks, and practice questions with their keys",
    query: z.object({ timeZone }),
    reply: z.object({
      cards: flashcardEndpoints["GET /flashcards/queue"].reply,
      questions: z.array(packedQuestion).describe("None is in a quiz that she has open"),
    }),
  },
  "POST /offline/quizzes": {
    summary: "Hand in a quiz from the practice pack. It does not count for readiness",
    body: offlineQuiz,
    reply: success,
  },
} satisfies Endpoints;
