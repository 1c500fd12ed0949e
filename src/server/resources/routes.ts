import type { FastifyInstance } from "fastify";
import { stateExam } from "#domain/resources";
import type { Content } from "#server/content";
import { route } from "#server/platform";
import type { Handouts } from "./handouts.ts";

export function resourceRoutes(
  api: FastifyInstance,
  { content, handouts }: { content: Content; handouts: Handouts },
): void {
  const { glossary, states, resources } = content;

  route(api, "GET /glossary", () => ({ terms: [...glossary] }));

  route(api, "GET /resources", () => resources);

  route(api, "GET /resources/states", () => ({
    states: states.map((state) => stateExam(state, resources.vendors)),
  }));

  route(api, "GET /resources/worksheets/:kind", ({ params, query }) =>
    handouts.worksheet(params.kind, query.seed),
  );

  route(api, "GET /resources/pdf/worksheets/:kind", ({ params, query }) =>
    handouts.worksheetPdf(params.kind, query.seed),
  );

  route(api, "GET /resources/pdf/checklists/:id", ({ params }) => handouts.checklistPdf(params.id));

  route(api, "GET /resources/pdf/chapters/:id", ({ params }) => handouts.chapterPdf(params.id));

  route(api, "GET /resources/pdf/documents/:id", ({ params }) => handouts.documentPdf(params.id));
}
