import type { FastifyInstance } from "fastify";
import { route } from "#server/platform";
import type { Planner } from "./service.ts";

export function planRoutes(api: FastifyInstance, planner: Planner): void {
  route(api, "GET /plan/today", ({ learner, query }) => planner.today(learner.id, query.timeZone));

  route(api, "PUT /plan/goal", async ({ learner, body }) => {
    await planner.setGoal(learner.id, body);
    return body;
  });
}
