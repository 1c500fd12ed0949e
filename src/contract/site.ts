import { z } from "zod";
import type { Endpoints } from "./endpoint.ts";
import { count, email, id, instant, page, pageSize, pagination, success, text } from "./fields.ts";

export const siteSettings = z.object({
  version: count.describe("A save must carry the version that was read"),
  team: text(2000),
  bios: z.array(z.object({ name: text(100).min(1), text: text(2000).min(1) })).max(2),
});
export type SiteSettings = z.infer<typeof siteSettings>;

export const siteEndpoints = {
  "GET /site": { summary: "Who runs this site", access: "public", reply: siteSettings },
  "GET /site/privacy": {
    summary: "Which outside services this site is set up to use",
    access: "public",
    reply: z.object({
      google: z.boolean(),
      mail: z.boolean(),
      languageModel: z
        .object({ provider: z.enum(["gemini", "anthropic", "openai-compatible"]) })
        .nullable(),
    }),
  },
  "PUT /admin/site": {
    summary: "Change the team paragraph and the bios",
    access: "admin",
    body: siteSettings,
    reply: siteSettings,
  },
  "POST /contact": {
    summary: "Write to the site's admins",
    access: "public",
    body: z.object({ email, message: text(2000).min(1) }),
    reply: success,
  },
  "GET /admin/messages": {
    summary: "Messages from the contact form, newest first",
    access: "admin",
    query: z.object({ page, limit: pageSize(50) }),
    reply: z.object({
      messages: z.array(
        z.object({ id: z.string(), email: z.string(), message: z.string(), createdAt: instant }),
      ),
      pagination,
    }),
  },
  "DELETE /admin/messages/:id": {
    summary: "Delete a message",
    access: "admin",
    params: z.object({ id }),
    reply: success,
  },
} satisfies Endpoints;
