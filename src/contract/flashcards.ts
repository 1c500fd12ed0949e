import { z } from "zod";
import { EXPORT_FORMATS, SEPARATOR_NAMES } from "#domain/card-files";
import { CARD_LIMITS, RATINGS, STAGES, type Memory } from "#domain/cards";
import type { Endpoints } from "./endpoint.ts";
import {
  count,
  download,
  id,
  instant,
  MAX_PAGE_SIZE,
  ownerId,
  page,
  pageSize,
  pagination,
  percentage,
  seconds,
  success,
  text,
  timeZone,
} from "./fields.ts";

const memory = z.object({
  stage: z.enum(STAGES),
  due: z.number().describe("In study time: her wall clock less four hours, as epoch milliseconds"),
  reviewedAt: z.number().describe("In study time"),
  elapsedDays: count,
  stability: z.number(),
  difficulty: z.number(),
  step: count,
  reviews: count,
  lapses: count,
}) satisfies z.ZodType<Memory>;

const card = z
  .object({
    id: z.string(),
    deckId: z.string(),
    isOwn: z.boolean(),
    front: z.string(),
    back: z.string(),
    documentId: z.string().nullable(),
    pronunciations: z.array(z.object({ word: z.string(), spoken: z.string(), guide: z.string() })),
    memory: memory.nullable().describe("Null for a new card"),
  })
  .meta({ id: "Flashcard" });
export type Flashcard = z.infer<typeof card>;

const deck = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  isOwn: z.boolean(),
  total: count,
  started: count,
  known: count,
  due: count,
});
export type Deck = z.infer<typeof deck>;

const allowance = z.object({
  day: z.int().describe("Her study day, counted from 1 January 1970"),
  newCardsPerDay: count,
  newCardsStarted: count,
});

const review = z.object({
  id: id.describe("Made by the client. A review that is sent again counts once"),
  cardId: id,
  rating: z.enum(RATINGS),
  reviewedAt: instant.optional(),
  timeZone,
  seconds: seconds.default(0),
  isUndone: z.boolean().default(false).describe("Takes the review back, for good"),
});
export type CardReview = z.infer<typeof review>;

const title = text(CARD_LIMITS.deckTitle).min(1);
const sides = z.object({
  front: text(CARD_LIMITS.front).min(1),
  back: text(CARD_LIMITS.back).min(1),
});
const reading = z.object({
  separator: z.enum(SEPARATOR_NAMES).optional().describe("Left out, it is found from the file"),
  swap: z.stringbool().optional().describe("Exchange the front and the back"),
});
const warnings = z.array(z.string());
const params = z.object({ id });
const here = z.object({ timeZone });
const settings = z.object({ newCardsPerDay: count.max(CARD_LIMITS.newPerDay) });

export const flashcardEndpoints = {
  "GET /flashcards/decks": {
    summary: "The built-in decks and her own, with what is due in each",
    access: "public",
    query: here,
    reply: allowance.extend({ decks: z.array(deck) }),
  },
  "POST /flashcards/decks": {
    summary: "Make a deck",
    body: z.object({ title }),
    reply: z.object({ id: z.string() }),
    status: 201,
  },
  "PUT /flashcards/decks/:id": {
    summary: "Rename a deck of her own",
    params,
    body: z.object({ title }),
    reply: success,
  },
  "DELETE /flashcards/decks/:id": {
    summary: "Delete a deck of her own, with its cards",
    params,
    reply: success,
  },
  "GET /flashcards/decks/:id/cards": {
    summary: "List a deck's cards",
    access: "public",
    params,
    query: z.object({ page, limit: pageSize(20), search: text(200).default("") }),
    reply: z.object({ cards: z.array(card), pagination }),
  },
  "POST /flashcards/cards": {
    summary: "Make a card. One that she already has is not made again",
    body: sides.extend({
      deckId: id.describe("A deck of her own, or `missed`"),
      documentId: id.optional(),
    }),
    reply: z.object({ id: z.string(), isNew: z.boolean() }),
  },
  "PUT /flashcards/cards/:id": {
    summary: "Change or move a card of her own. Its schedule stays",
    params,
    body: sides.extend({ deckId: id }),
    reply: success,
  },
  "DELETE /flashcards/cards/:id": { summary: "Delete a card of her own", params, reply: success },
  "GET /flashcards/queue": {
    summary: "The cards that are due, then the day's new ones. A guest's are all new",
    access: "public",
    query: here.extend({ deckId: id.optional(), limit: pageSize(MAX_PAGE_SIZE) }),
    reply: allowance.extend({ cards: z.array(card), hasMore: z.boolean() }),
  },
  "POST /flashcards/reviews": {
    summary: "Rate cards, or take ratings back. Those of cards that are gone are dropped",
    body: z.object({ ownerId, reviews: z.array(review).min(1).max(MAX_PAGE_SIZE) }),
    reply: success,
  },
  "PUT /flashcards/settings": {
    summary: "Set the daily limit of new cards",
    body: settings,
    reply: settings,
  },
  "GET /flashcards/stats": {
    summary: "Her reviews of the last four weeks, and those of the week to come",
    query: here,
    reply: z.object({
      unseen: count,
      learning: count,
      known: count,
      remembered: percentage.nullable().describe("The share of those reviews not rated `again`"),
      days: z.array(z.object({ date: z.iso.date(), reviews: count, seconds })),
      forecast: z.array(z.object({ date: z.iso.date(), due: count })),
      hardest: z.array(card),
    }),
  },
  "POST /flashcards/import/preview": {
    summary: "Read the cards in a CSV, a TSV, Anki's text export or Quizlet's. Nothing is stored",
    uploadLimit: CARD_LIMITS.fileBytes,
    query: reading,
    reply: z.object({
      cards: z.array(z.object({ front: z.string(), back: z.string() })),
      warnings,
    }),
  },
  "POST /flashcards/import": {
    summary: "Add a file's cards to a deck. Those that she already has are skipped",
    uploadLimit: CARD_LIMITS.fileBytes,
    query: reading.extend({
      deckId: id.optional(),
      title: title.default("Imported cards").describe("Without `deckId`: a deck to find or make"),
    }),
    reply: z.object({ deckId: z.string().nullable(), added: count, skipped: count, warnings }),
  },
  "GET /flashcards/export": {
    summary: "Download a deck, or all her own cards",
    query: z.object({ deckId: id.optional(), format: z.enum(EXPORT_FORMATS).default("csv") }),
    produces: ["text/csv", "text/plain"],
    reply: download,
  },
} satisfies Endpoints;
