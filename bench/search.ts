// Measures search on the built app: npm run bench -- [--set tuning] [--passages FILE]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { SearchResult } from "#contract";
import { openDatabase, parseConfig } from "#server/platform";
import { BenchClient } from "./client.ts";
import { inScratchFolder, percentile } from "./measure.ts";
import { holdsAnswer, readQuestions, type BenchQuestion } from "./questions.ts";
import { startBenchServer } from "./server.ts";

const { values: options } = parseArgs({
  options: { set: { type: "string", default: "held-out" }, passages: { type: "string" } },
});
const questions = readQuestions(options.set);

type Asked = BenchQuestion & { results: SearchResult[]; milliseconds: number };

const share = (rows: Asked[], test: (row: Asked) => boolean): string =>
  `${((100 * rows.filter(test).length) / rows.length).toFixed(1)}%`;

const isAnswered = (row: Asked): boolean =>
  row.results.some((passage) => holdsAnswer(row, passage));

async function measure(label: string, settings: Record<string, string>): Promise<Asked[]> {
  const server = await startBenchServer(settings);
  const guest = new BenchClient(server.url);
  const search = async (query: string): Promise<SearchResult[]> =>
    (await guest.call("POST /rag/search-knowledge", { body: { query, options: { limit: 3 } } }))
      .results;
  try {
    await server.waitForMode(settings.EMBEDDING_MODEL === "off" ? "lexical" : "semantic");
    // The first search waits for the index to be built.
    await search("hand washing");
    const asked: Asked[] = [];
    for (const question of questions) {
      const began = performance.now();
      const results = await search(question.question);
      asked.push({ ...question, results, milliseconds: performance.now() - began });
    }
    const inVoice = (voice: string): Asked[] => asked.filter((row) => row.voice === voice);
    const times = asked.map(({ milliseconds }) => milliseconds);
    console.log(label, {
      answerInTop3: share(
        asked.filter(({ voice }) => voice !== "unrelated"),
        isAnswered,
      ),
      ...Object.fromEntries(
        ["exam", "plain", "texting", "lay", "keywords"].map((voice) => [
          voice,
          share(inVoice(voice), isAnswered),
        ]),
      ),
      unrelatedWithNoResult: share(inVoice("unrelated"), ({ results }) => results.length === 0),
      p95Milliseconds: Math.round(percentile(times, 0.95)),
      peakMegabytes: server.peakMegabytes(),
      startSeconds: Number(server.startSeconds.toFixed(1)),
    });
    return asked;
  } finally {
    await server.stop();
  }
}

/** Copies each document with its vectors, which gives search the load of a bigger base. */
async function multiplyDocuments(DATA_DIR: string, times: number): Promise<void> {
  const db = openDatabase(parseConfig({ DATA_DIR }));
  const documents = await db.selectFrom("documents").selectAll().execute();
  const embeddings = await db.selectFrom("embeddings").selectAll().execute();
  for (let copy = 1; copy < times; copy += 1) {
    const renamed = (id: string): string => `${id}-copy-${copy}`;
    await db
      .insertInto("documents")
      .values(documents.map((row) => ({ ...row, id: renamed(row.id), builtInHash: null })))
      .execute();
    await db
      .insertInto("embeddings")
      .values(embeddings.map((row) => ({ ...row, documentId: renamed(row.documentId) })))
      .execute();
  }
  await db.destroy();
}

await inScratchFolder(async (DATA_DIR) => {
  const asked = await measure("Words and meaning", { DATA_DIR });
  if (options.passages) writeFileSync(options.passages, JSON.stringify(asked, null, 2));
  await measure("Words alone", { DATA_DIR, EMBEDDING_MODEL: "off" });
  await multiplyDocuments(DATA_DIR, 10);
  await measure("Ten times the documents (copies fill the top 3, so read only speed and memory)", {
    DATA_DIR,
  });
});
