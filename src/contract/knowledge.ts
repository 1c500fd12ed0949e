import { z } from "zod";
import { ASK, documentFieldsSchema, SOURCES } from "#domain/knowledge";
import type { Endpoints } from "./endpoint.ts";
import { id, instant, MAX_PAGE_SIZE, text } from "./fields.ts";

export const searchMode = z.enum(["preparing", "semantic", "lexical"]);

export const review = z.object({
  reviewer: text(100).min(1),
  credential: text(100).min(1),
  signedAt: instant,
});
export type Review = z.infer<typeof review>;

export const studyDocument = documentFieldsSchema.extend({
  id: z.string(),
  origin: z
    .enum(["built-in", "edited", "custom"])
    .describe("`edited` is a built-in that an admin changed"),
  review: review.nullable().describe("A sign-off, until the title or the content changes"),
  updatedAt: instant,
});
export type StudyDocument = z.infer<typeof studyDocument>;

const searchResult = z.object({
  documentId: z.string(),
  title: z.string(),
  heading: z.string(),
  text: z.string().describe("Plain text of at most 1,200 characters"),
  source: z.enum(SOURCES),
  skillId: z.string(),
  score: z.number(),
});
export type SearchResult = z.infer<typeof searchResult>;

const question = z.object({
  query: text(ASK.questionLength).min(1),
  skillId: z
    .union([id, z.literal("")])
    .nullish()
    .describe("Only the documents of this skill, or of `general`"),
});

const listed = z.object({ id: z.string(), title: z.string() });

export const knowledgeEndpoints = {
  "GET /rag/health": {
    summary: "Whether the server is up, and how it searches",
    access: "public",
    reply: z.object({ success: z.literal(true), mode: searchMode }),
  },
  "POST /rag/search-knowledge": {
    summary: "Find the published passages that answer a question. Empty when nothing fits",
    access: "public",
    body: question.extend({
      options: z.object({ limit: z.int().min(1).max(MAX_PAGE_SIZE).optional() }).nullish(),
    }),
    reply: z.object({ results: z.array(searchResult) }),
  },
  "GET /rag/answer": {
    summary: "Whether a language model can word answers for this visitor",
    access: "public",
    reply: z.object({ isAvailable: z.boolean() }),
  },
  "POST /rag/answer": {
    summary: "Have the language model word an answer from the three closest passages",
    body: question,
    reply: z.object({ answer: z.string().nullable().describe("Null if it gave none fit to show") }),
  },
  "GET /knowledge/contents": {
    summary: "The published documents, in chapters",
    access: "public",
    reply: z.object({ chapters: z.array(listed.extend({ documents: z.array(listed) })) }),
  },
  "GET /knowledge/documents/:id": {
    summary: "Read a published document",
    access: "public",
    params: z.object({ id }),
    reply: studyDocument,
  },
  "GET /knowledge/summary/:kind/:id": {
    summary: "A few sentences on a topic of the outline, or on a skill",
    access: "public",
    params: z.object({ kind: z.enum(["topic", "skill"]), id }),
    reply: z.object({ documentId: z.string(), title: z.string(), summary: z.string() }),
  },
} satisfies Endpoints;
