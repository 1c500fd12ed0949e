import { describe, expect, test } from "vitest";
import { useServer } from "../testing/app.ts";
import { cardsOf } from "../testing/cards.ts";
import { content } from "../testing/content.ts";

const server = useServer();
const idsOf = (cards) => cards.map(({ id }) => id);

async function learnerAt(time, timeZone, newCardsPerDay = 2) {
  server.clock.set(time);
  const learner = await server.learner();
  await learner.put("/api/flashcards/settings", { newCardsPerDay });
  return { learner, cards: cardsOf(learner, timeZone) };
}

/** The first card is forgotten and then learned, so it is due the next day. */
async function clearQueue(cards) {
  const [first, ...rest] = await cards.queue();
  for (const rating of ["again", "good", "good"]) await cards.rate(first, rating);
  for (const card of rest) await cards.rate(card, "easy");
  return first;
}

describe("her day turns at four in the morning, where she is", () => {
  test.each([
    [
      "America/Los_Angeles",
      "2027-07-01T09:00-07:00",
      ["2027-07-01T18:00-07:00", "2027-07-02T03:59-07:00"],
      "2027-07-02T04:00-07:00",
    ],
    [
      "America/New_York",
      "2027-03-13T09:00-05:00",
      ["2027-03-14T01:59-05:00", "2027-03-14T03:59-04:00"],
      "2027-03-14T04:00-04:00",
    ],
    [
      "America/New_York",
      "2027-11-06T09:00-04:00",
      ["2027-11-07T01:30-04:00", "2027-11-07T03:59-05:00"],
      "2027-11-07T04:00-05:00",
    ],
  ])("in %s from %s", async (timeZone, morning, sameDay, nextDay) => {
    const { cards } = await learnerAt(morning, timeZone);
    const { day } = await cards.overview();
    const forgotten = await clearQueue(cards);
    for (const time of sameDay) {
      server.clock.set(time);
      expect(await cards.queue()).toEqual([]);
    }
    server.clock.set(nextDay);
    expect(await cards.queue()).toMatchObject([
      { id: forgotten.id },
      { memory: null },
      { memory: null },
    ]);
    expect((await cards.overview()).day).toBe(day + 1);
  });

  test.each([
    ["2027-07-01T16:50-07:00", "2027-07-01T17:10-07:00", 0],
    ["2027-07-01T21:00-07:00", "2027-07-02T08:00-07:00", 1],
  ])(
    "reviews at %s and %s in Los Angeles are %i days apart",
    async (first, second, elapsedDays) => {
      const { cards } = await learnerAt(first, "America/Los_Angeles");
      const card = await cards.add("Supine", "Face up");
      await cards.rate(card, "good");
      server.clock.set(second);
      await cards.rate(card, "good");
      expect((await cards.list("missed"))[0].memory).toMatchObject({ elapsedDays, reviews: 2 });
    },
  );

  test("a zone that does not exist is named", async () => {
    const { body } = await server.guest().send("GET", "/api/flashcards/decks?timeZone=Mars");
    expect(body.message).toBe("timeZone must be a time zone, such as America/Chicago.");
  });
});

describe("reviews", () => {
  const NOON = "2027-07-01T12:00:00Z";

  test("count once when they are sent twice, and undo gives back the card and the allowance", async () => {
    const { cards } = await learnerAt(NOON);
    const before = await cards.queue();
    const review = await cards.rate(before[0], "easy");
    await cards.send(review, review);
    expect(await cards.overview()).toMatchObject({ newCardsStarted: 1 });
    expect((await cards.stats()).days.at(-1)).toEqual({
      date: "2027-07-01",
      reviews: 1,
      seconds: 5,
    });

    await cards.send({ ...review, isUndone: true });
    await cards.send(review);
    expect(await cards.queue()).toEqual(before);
    expect((await cards.stats()).remembered).toBeNull();
  });

  test("give the same schedule in whatever order they arrive", async () => {
    const reviews = ["good", "again", "hard"].map((rating, n) => ({
      id: `r${n}`,
      cardId: "term_supine",
      rating,
      reviewedAt: `2027-06-2${n * 3}T12:00:00Z`,
    }));
    const memories = [];
    for (const order of [reviews, reviews.toReversed()]) {
      const { cards } = await learnerAt(NOON, "UTC", 0);
      for (const review of order) await cards.send(review);
      memories.push((await cards.queue())[0].memory);
    }
    expect(memories[0].reviews).toBe(3);
    expect(memories[1]).toEqual(memories[0]);
  });

  test("keep their order when the phone's clock is ahead", async () => {
    const { cards } = await learnerAt(NOON);
    const card = await cards.add("a", "b");
    const at = (id, rating, time) => ({
      id,
      cardId: card.id,
      rating,
      reviewedAt: `2027-07-01T${time}:00Z`,
    });
    await cards.send(at("z", "again", "15:00"), at("a", "easy", "15:01"));
    expect((await cards.list("missed"))[0].memory.stage).toBe("review");
  });

  test("never go into another account, or onto another's card", async () => {
    const [ana, bea] = [await learnerAt(NOON), await learnerAt(NOON)];
    const card = await ana.cards.add("Mine", "Only");
    await bea.cards.rate(card, "good");
    const reviews = [{ id: "a", cardId: "term_supine", rating: "good" }];
    const sent = await bea.learner.send("POST", "/api/flashcards/reviews", {
      ownerId: ana.learner.user._id,
      reviews,
    });
    expect(sent.status).toBe(401);
    for (const { cards } of [ana, bea]) expect((await cards.overview()).newCardsStarted).toBe(0);
  });

  test("add up to her statistics", async () => {
    const { cards } = await learnerAt(NOON);
    const [slippery, solid] = await cards.queue();
    for (const card of [slippery, solid]) await cards.rate(card, "easy");
    server.clock.set("2027-07-12T12:00:00Z");
    await cards.rate(slippery, "again", { seconds: 9000 });
    await cards.rate(solid, "easy");
    const stats = await cards.stats();
    expect(stats).toMatchObject({
      learning: 1,
      known: 1,
      remembered: 75,
      hardest: [{ id: slippery.id }],
    });
    expect(stats.days.at(-1).seconds).toBe(65);
    expect(stats.forecast.map(({ due }) => due)).toEqual([1, 0, 0, 0, 0, 0, 0]);
  });

  test("of a card that a release dropped no longer count as due", async () => {
    const { cards } = await learnerAt(NOON, "UTC", 0);
    await cards.rate({ id: "term_prone" }, "again");
    const due = async () => (await cards.overview()).decks.filter((deck) => deck.due > 0).length;
    expect(await due()).toBe(1);
    const decks = content.decks.map((deck) => ({
      ...deck,
      cards: deck.cards.filter(({ id }) => id !== "term_prone"),
    }));
    await server.restart({ content: { ...content, decks } });
    expect(await due()).toBe(0);
    await server.restart();
  });
});

test("a guest can try a built-in deck, with its pronunciations", async () => {
  const guest = cardsOf(server.guest());
  expect(await guest.queue({ deckId: "abbreviations" })).toHaveLength(15);
  const [card] = await guest.list("terms-signs-and-conditions", { search: "DYSPNEA" });
  expect(card.pronunciations).toEqual([
    { word: "dyspnea", spoken: "dyspnea", guide: "DISP-nee-uh" },
  ]);
});

describe("her own decks and cards", () => {
  test("are made, changed, moved and deleted, and a changed card keeps its schedule", async () => {
    const { learner, cards } = await learnerAt("2027-07-01T12:00:00Z");
    const deck = await learner.post("/api/flashcards/decks", { title: "Week 1" });
    expect((await learner.send("POST", "/api/flashcards/decks", { title: "week 1" })).status).toBe(
      409,
    );
    const card = await cards.add("Supine", "Face up");
    expect(await cards.add("supine", "Face  up", deck.id)).toEqual({ id: card.id, isNew: false });
    expect(idsOf(await cards.queue())[0]).toBe(card.id);
    await cards.rate(card, "again");

    await learner.put(`/api/flashcards/cards/${card.id}`, {
      deckId: deck.id,
      front: "Supine",
      back: "100% É",
    });
    await learner.put(`/api/flashcards/decks/${deck.id}`, { title: "Positions" });
    expect(await cards.list(deck.id, { search: "0% é" })).toMatchObject([
      { memory: { reviews: 1 } },
    ]);
    expect(await cards.list(deck.id, { search: "_" })).toEqual([]);
    expect((await cards.overview()).decks[0]).toMatchObject({
      title: "Positions",
      total: 1,
      due: 1,
    });

    await learner.delete(`/api/flashcards/decks/${deck.id}`);
    expect(idsOf(await cards.queue())).not.toContain(card.id);
    expect((await cards.stats()).days.at(-1).reviews).toBe(1);
  });

  test("are hers alone, and a built-in one cannot be changed", async () => {
    const [ana, bea] = [await server.learner(), await server.learner()];
    const deck = await ana.post("/api/flashcards/decks", { title: "Private" });
    const card = await cardsOf(ana).add("a", "b", deck.id);
    const body = { title: "x", deckId: "missed", front: "x", back: "y" };
    for (const [method, path] of [
      ["GET", `decks/${deck.id}/cards`],
      ["GET", `queue?deckId=${deck.id}`],
      ["GET", `export?deckId=${deck.id}`],
      ["PUT", `decks/${deck.id}`],
      ["DELETE", `decks/${deck.id}`],
      ["PUT", `cards/${card.id}`],
      ["DELETE", `cards/${card.id}`],
      ["DELETE", "decks/abbreviations"],
      ["PUT", "cards/term_supine"],
    ]) {
      const reply = await bea.send(
        method,
        `/api/flashcards/${path}`,
        method === "PUT" ? body : undefined,
      );
      expect(reply.status, `${method} ${path}`).toBe(404);
    }
    expect(await cardsOf(ana).list(deck.id)).toMatchObject([{ front: "a" }]);
  });
});
