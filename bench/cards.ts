// Imports 20,000 cards into the built app, then times the next card with most of them scheduled.
import { randomUUID } from "node:crypto";
import { chunksOf } from "#domain/lists";
import { BenchClient } from "./client.ts";
import { inScratchFolder, millisecondsOf, spreadOf } from "./measure.ts";
import { startBenchServer } from "./server.ts";

const CARDS = 20_000;
const STARTED = 15_000;
const RUNS = 200;

const lines = (line: (number: number) => string): string =>
  Array.from({ length: CARDS }, (_, number) => line(number)).join("\n");

const FILES = {
  "Anki text with HTML": `#separator:tab\n#html:true\n${lines((n) => `What does <b>term ${n}</b> mean?\tIts meaning,<br>in a plain sentence&nbsp;of usual length`)}`,
  CSV: `Front,Back\n${lines((n) => `What does term ${n} mean?,"Its meaning, in a plain sentence of usual length"`)}`,
};

async function startMost(learner: BenchClient, deckId: string): Promise<void> {
  const ids: string[] = [];
  for (let page = CARDS / 100; ids.length < STARTED; page -= 1) {
    const { cards } = await learner.call("GET /flashcards/decks/:id/cards", {
      params: { id: deckId },
      query: { page, limit: 100 },
    });
    ids.push(...cards.map(({ id }) => id));
  }
  for (const [at, chunk] of chunksOf(ids, 100).entries()) {
    // Spread over the last 8.2 days, so that a few hundred are due and the rest are not.
    const reviewedAt = new Date(
      Date.now() - (8.2 - (7 * at * 100) / STARTED) * 86_400_000,
    ).toISOString();
    const reviews = chunk.map((cardId) => ({
      id: randomUUID(),
      cardId,
      rating: "easy" as const,
      reviewedAt,
    }));
    await learner.call("POST /flashcards/reviews", { body: { reviews } });
  }
}

async function timeNextCard(learner: BenchClient): Promise<void> {
  const [queues, ratings]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run += 1) {
    let cardId = "";
    queues.push(
      await millisecondsOf(async () => {
        cardId = (await learner.call("GET /flashcards/queue", { query: {} })).cards[0]?.id ?? "";
      }),
    );
    const reviews = [{ id: randomUUID(), cardId, rating: "easy" as const }];
    ratings.push(
      await millisecondsOf(() => learner.call("POST /flashcards/reviews", { body: { reviews } })),
    );
  }
  console.log(`  The next cards: ${spreadOf(queues)}\n  Saving a rating: ${spreadOf(ratings)}`);
}

await inScratchFolder(async (DATA_DIR) => {
  const server = await startBenchServer({ DATA_DIR, EMBEDDING_MODEL: "off" });
  try {
    for (const [name, text] of Object.entries(FILES)) {
      const learner = await new BenchClient(server.url).signUp();
      const file = { body: Buffer.from(text), query: {} };
      const preview = await millisecondsOf(() =>
        learner.call("POST /flashcards/import/preview", file),
      );
      const saving = await millisecondsOf(() => learner.call("POST /flashcards/import", file));
      const [deck] = (await learner.call("GET /flashcards/decks", { query: {} })).decks;
      console.log(
        `${name}: preview ${preview.toFixed(0)} ms, import ${saving.toFixed(0)} ms, ${deck?.total ?? 0} cards`,
      );
      await learner.call("PUT /flashcards/settings", { body: { newCardsPerDay: 200 } });
      if (name === "CSV") await startMost(learner, deck?.id ?? "");
      await timeNextCard(learner);
    }
  } finally {
    await server.stop();
  }
});
