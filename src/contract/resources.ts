import { z } from "zod";
import { termSchema } from "#domain/glossary";
import { MAX_SEED } from "#domain/random";
import { resourcesSchema, stateSchema } from "#domain/resources";
import { WORKSHEET_KINDS, type Worksheet } from "#domain/worksheets";
import type { Endpoints } from "./endpoint.ts";
import { count, download, id } from "./fields.ts";

export const stateExam = stateSchema.extend({
  isOwnVendor: z.boolean().describe("Whether its exam is the one that Bedside follows"),
  otherVendors: resourcesSchema.shape.vendors,
});

const kind = z.enum(WORKSHEET_KINDS);

const worksheet = z.object({
  kind,
  seed: count,
  title: z.string(),
  instructions: z.string(),
  documentId: z.string(),
  record: z
    .object({
      title: z.string(),
      entries: z.array(z.object({ time: z.string(), text: z.string() })),
    })
    .nullable(),
  problems: z.array(
    z.object({
      prompt: z.string(),
      options: z.array(z.string()),
      unit: z.string(),
      answer: z.string(),
      working: z.string(),
    }),
  ),
}) satisfies z.ZodType<Worksheet>;

const sheet = {
  params: z.object({ kind }),
  query: z.object({ seed: z.coerce.number().int().min(0).max(MAX_SEED).default(1) }),
};
const pdf = { params: z.object({ id }), produces: ["application/pdf"], reply: download };

export const resourceEndpoints = {
  "GET /glossary": {
    summary: "Hard words, with their plain meanings and how they are said",
    access: "public",
    reply: z.object({ terms: z.array(termSchema.omit({ deck: true, documentId: true }).strip()) }),
  },
  "GET /resources": {
    summary: "Outside links, and a video for each skill that has one",
    reply: resourcesSchema.omit({ vendors: true }).strip(),
  },
  "GET /resources/states": {
    summary: "Each state's training hours and exam vendor. Null means unconfirmed",
    reply: z.object({ states: z.array(stateExam) }),
  },
  "GET /resources/worksheets/:kind": {
    summary: "A worksheet with its key. Each seed gives other problems",
    ...sheet,
    reply: worksheet,
  },
  "GET /resources/pdf/worksheets/:kind": {
    summary: "A worksheet to print, with its key on a page of its own",
    ...pdf,
    ...sheet,
  },
  "GET /resources/pdf/checklists/:id": { summary: "A skill's checklist, or `all`", ...pdf },
  "GET /resources/pdf/chapters/:id": { summary: "A chapter of the study guide", ...pdf },
  "GET /resources/pdf/documents/:id": { summary: "One page of the study guide", ...pdf },
} satisfies Endpoints;
