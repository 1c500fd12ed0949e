import { randomUUID } from "node:crypto";

/** A learner's flashcard calls, from one place on earth. */
export function cardsOf(learner, timeZone = "UTC") {
  const at = (path, query = {}) =>
    `/api/flashcards/${path}?${new URLSearchParams({ timeZone, ...query })}`;
  const send = (...reviews) => learner.post("/api/flashcards/reviews", { reviews });
  return {
    send,
    queue: async (query) => (await learner.get(at("queue", query))).cards,
    overview: () => learner.get(at("decks")),
    stats: () => learner.get(at("stats")),
    list: async (deckId, query) => (await learner.get(at(`decks/${deckId}/cards`, query))).cards,
    add: (front, back, deckId = "missed") =>
      learner.post("/api/flashcards/cards", { deckId, front, back }),
    import: (text, query) => learner.send("POST", at("import", query), Buffer.from(text)),
    async rate({ id: cardId }, rating, more = {}) {
      const review = { id: randomUUID(), cardId, rating, timeZone, seconds: 5, ...more };
      await send(review);
      return review;
    },
  };
}
