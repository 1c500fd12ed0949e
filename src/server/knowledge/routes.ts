import type { FastifyInstance } from "fastify";
import { route } from "#server/platform";
import type { KnowledgeBase } from "./knowledge-base.ts";
import { knownSkillId } from "./skill-id.ts";

const USUAL_RESULTS = 5;

export function knowledgeRoutes(api: FastifyInstance, knowledge: KnowledgeBase): void {
  const { library, search } = knowledge;

  route(api, "GET /rag/health", async () => ({ success: true, mode: await knowledge.mode() }));

  route(api, "POST /rag/search-knowledge", async ({ body }) => ({
    results: await search.find(body.query, {
      skillId: body.skillId ? knownSkillId(knowledge, body.skillId) : undefined,
      limit: body.options?.limit ?? USUAL_RESULTS,
    }),
  }));

  route(api, "GET /knowledge/contents", async () => ({ chapters: await library.contents() }));

  route(api, "GET /knowledge/documents/:id", ({ params }) => library.read(params.id));

  route(api, "GET /knowledge/summary/:kind/:id", ({ params }) =>
    library.summary(params.kind, params.id),
  );
}
