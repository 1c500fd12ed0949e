import type { FastifyInstance } from "fastify";
import type { Catalogue } from "#domain/catalogue";
import { route } from "#server/platform";
import { lessonOf } from "./lookup.ts";

export function catalogueRoutes(api: FastifyInstance, catalogue: Catalogue): void {
  const { categories, hubCategories, cabinets, supplies } = catalogue;
  const skills = [...catalogue.skills.values()].map(
    ({ id, title, shortTitle, description, category, hubCategory, steps, measurement }) => {
      const facts = { stepCount: steps.length, isMeasurement: measurement !== null };
      return { id, title, shortTitle, description, category, hubCategory, ...facts };
    },
  );

  route(api, "GET /skills", () => ({ skills, categories, hubCategories, cabinets, supplies }));

  route(api, "GET /skills/:id", ({ params }) => lessonOf(catalogue, params.id));
}
