import { setImmediate as letOthersRun } from "node:timers/promises";
import type { SearchResult } from "#contract";
import { chunksOf } from "#domain/lists";
import { PassageIndex, type Vocabulary } from "#domain/search";
import type { Database, Embedder } from "#server/platform";
import type { EmbeddingJob } from "./embedding/job.ts";
import { unpackVectors } from "./embedding/vectors.ts";
import { loadEnglishWords } from "./english.ts";
import { toDocument } from "./rows.ts";
import { currentRevision } from "./store.ts";

export interface Search {
  find(
    question: string,
    filter: { skillId: string | undefined; limit: number },
  ): Promise<SearchResult[]>;
  /** Brings this instance's index up to the database's revision. */
  catchUp(): Promise<void>;
}

const DOCUMENTS_AT_A_TIME = 20;

export function createSearch(deps: {
  db: Database;
  vocabulary: Vocabulary;
  embedder: Embedder;
  job: EmbeddingJob;
}): Search {
  const { db, vocabulary, embedder, job } = deps;
  const index = new PassageIndex(vocabulary, loadEnglishWords());
  let indexed: { revision: number; model: string | undefined } = { revision: 0, model: undefined };
  let updating = Promise.resolve();

  async function load(ids: string[], model: string | undefined): Promise<void> {
    const rows = await db
      .selectFrom("documents")
      .leftJoin("embeddings", (join) =>
        join.onRef("documentId", "=", "id").on("model", "=", model ?? ""),
      )
      .selectAll("documents")
      .select(["passages", "vectors"])
      .where("id", "in", ids)
      .execute();
    for (const { passages, vectors, ...row } of rows) {
      if (row.isDeleted || row.status !== "published") index.remove(row.id);
      else index.put(toDocument(row), vectors && passages ? unpackVectors(vectors, passages) : []);
    }
  }

  async function update(): Promise<void> {
    const wanted = { revision: await currentRevision(db), model: job.modelInUse() };
    const since = wanted.model === indexed.model ? indexed.revision : 0;
    if (since === wanted.revision) return;
    const changed = await db
      .selectFrom("documents")
      .select("id")
      .where("revision", ">", since)
      .execute();
    for (const chunk of chunksOf(changed, DOCUMENTS_AT_A_TIME)) {
      await load(
        chunk.map(({ id }) => id),
        wanted.model,
      );
      await letOthersRun();
    }
    indexed = wanted;
  }

  function catchUp(): Promise<void> {
    updating = updating.then(update, update);
    return updating;
  }

  return {
    catchUp,
    async find(question, filter) {
      await catchUp();
      const query = index.rewrite(question);
      // If the model fails just now, words still answer.
      const vector = indexed.model ? await embedder.embed(query).catch(() => undefined) : undefined;
      return index.search({ query, vector, ...filter });
    },
  };
}
