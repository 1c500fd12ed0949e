import type { FastifyInstance } from "fastify";
import { networkOf, route, type Config } from "#server/platform";
import type { Site } from "./service.ts";

export function siteRoutes(api: FastifyInstance, site: Site, config: Config): void {
  route(api, "GET /site", () => site.settings());

  route(api, "GET /site/privacy", () => ({
    google: config.google !== undefined,
    mail: config.mail !== undefined,
    languageModel: config.languageModel ? { provider: config.languageModel.provider } : null,
  }));

  route(api, "PUT /admin/site", ({ body }) => site.saveSettings(body));

  route(api, "POST /contact", async ({ body, learner, request }) => {
    await site.receive(body, { userId: learner?.id ?? null, address: networkOf(request) });
    return { success: true };
  });

  route(api, "GET /admin/messages", ({ query }) => site.messages(query));

  route(api, "DELETE /admin/messages/:id", async ({ params }) => {
    await site.deleteMessage(params.id);
    return { success: true };
  });
}
