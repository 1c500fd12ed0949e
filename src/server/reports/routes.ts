import type { FastifyInstance } from "fastify";
import { networkOf, route } from "#server/platform";
import type { Reports } from "./service.ts";

export function reportRoutes(api: FastifyInstance, reports: Reports): void {
  route(api, "POST /reports", async ({ body, learner, request }) => {
    await reports.receive(body, { userId: learner?.id ?? null, address: networkOf(request) });
    return { success: true };
  });

  route(api, "GET /admin/reports", ({ query }) => reports.list(query));

  route(api, "PUT /admin/reports/:id", async ({ params, body }) => {
    await reports.setResolved(params.id, body.isResolved);
    return { success: true };
  });
}
