import type { FastifyInstance } from "fastify";
import { route, type Writer } from "#server/platform";
import { wordedAnswer } from "./answers.ts";
import type { KnowledgeBase } from "./knowledge-base.ts";
import { knownSkillId } from "./skill-id.ts";

export function answerRoutes(
  api: FastifyInstance,
  deps: { knowledge: KnowledgeBase; write: Writer; hasLanguageModel: boolean },
): void {
  const { knowledge, write, hasLanguageModel } = deps;

  route(api, "GET /rag/answer", ({ learner }) => ({
    isAvailable: hasLanguageModel && learner !== undefined,
  }));

  route(api, "POST /rag/answer", async ({ learner, body }) => {
    const skillId = body.skillId ? knownSkillId(knowledge, body.skillId) : undefined;
    const asked = { userId: learner.id, query: body.query, skillId };
    return { answer: await wordedAnswer({ search: knowledge.search, write }, asked) };
  });
}
