import { z } from "zod";
import type { Endpoints } from "./endpoint.ts";
import { id, instant, page, pageSize, pagination, success, text } from "./fields.ts";

const reported = z.object({
  kind: z.enum(["document", "question", "skill", "card"]),
  itemId: id,
  message: text(2000).min(1),
});

const report = reported.extend({
  kind: z.enum([...reported.shape.kind.options, "miss"]).describe("A `miss` comes from a chat"),
  message: z.string(),
  id: z.string(),
  itemTitle: z.string(),
  reporterName: z.string().nullable(),
  isResolved: z.boolean(),
  createdAt: instant,
});
export type Report = z.infer<typeof report>;

export const reportEndpoints = {
  "POST /reports": {
    summary: "Report a problem with a document, a question, a skill or a built-in flashcard",
    access: "public",
    body: reported,
    reply: success,
  },
  "GET /admin/reports": {
    summary: "Reported items, newest first",
    access: "admin",
    query: z.object({
      page,
      limit: pageSize(50),
      status: z.enum(["open", "resolved"]).default("open"),
    }),
    reply: z.object({ reports: z.array(report), pagination }),
  },
  "PUT /admin/reports/:id": {
    summary: "Resolve or reopen a report",
    access: "admin",
    params: z.object({ id }),
    body: z.object({ isResolved: z.boolean() }),
    reply: success,
  },
} satisfies Endpoints;
