import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { route } from "#server/platform";
import { readImportFile } from "./import/read-file.ts";
import type { KnowledgeBase } from "./knowledge-base.ts";
import { knownSkillId } from "./skill-id.ts";

/** Long enough for a few documents. After it, the job carries on without the caller. */
const EMBED_WAIT_MS = 5000;

export function documentRoutes(api: FastifyInstance, knowledge: KnowledgeBase): void {
  const { content, editor, transfer, job } = knowledge;

  route(api, "GET /admin/documents", ({ query }) => editor.list(query));

  route(api, "POST /admin/documents", ({ learner, body }) =>
    editor.create(learner.id, body.document),
  );

  route(api, "GET /admin/documents/:id", ({ params }) => editor.read(params.id));

  route(
    api,
    "PUT /admin/documents/:id",
    ({ learner, params: { id }, body: { version, document } }) =>
      editor.update(learner.id, { id, version }, document),
  );

  route(
    api,
    "DELETE /admin/documents/:id",
    async ({ learner, params: { id }, query: { version } }) => {
      await editor.remove(learner.id, { id, version });
      return { success: true };
    },
  );

  route(
    api,
    "PUT /admin/documents/:id/review",
    ({ learner, params: { id }, body: { version, review } }) =>
      editor.review(learner.id, { id, version }, review),
  );

  route(
    api,
    "POST /admin/documents/:id/restore",
    ({ learner, params: { id }, body: { version } }) => editor.restore(learner.id, { id, version }),
  );

  route(api, "GET /admin/knowledge/topics", () => ({
    topics: content.bank.outline.flatMap(({ topics }) => topics),
  }));

  route(
    api,
    "POST /admin/knowledge/import",
    async ({ learner, query: { filename, ...options }, body }) =>
      transfer.importBatch(learner.id, await readImportFile(filename, body), options),
  );

  route(api, "GET /admin/knowledge/export", () => transfer.exportAll());

  route(api, "POST /admin/knowledge/refresh-embeddings", async () => {
    await job.refreshAll();
    return { success: true };
  });

  route(api, "POST /admin/knowledge/restore-deleted", async ({ learner }) => ({
    success: true,
    restored: await editor.restoreDeleted(learner.id),
  }));

  route(api, "GET /rag/knowledge-stats", async () => ({
    success: true,
    stats: await knowledge.stats(),
  }));

  route(api, "POST /rag/embed-documents", async ({ learner, body }) => {
    const report = await transfer.importBatch(
      learner.id,
      { records: body.documents },
      { replace: true },
    );
    await Promise.race([job.run(), sleep(EMBED_WAIT_MS, undefined, { ref: false })]);
    return report;
  });

  route(api, "DELETE /rag/knowledge/:skillId", async ({ learner, params }) => ({
    success: true,
    deleted: await editor.removeSkill(learner.id, knownSkillId(knowledge, params.skillId)),
  }));
}
