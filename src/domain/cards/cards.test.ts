import { expect, test } from "vitest";
import { DAY_MS, dayOf, MINUTE_MS, studyTime } from "#domain/calendar";
import { skillNamed } from "../../server/testing/content.ts";
import {
  afterReview,
  cardForQuestion,
  cardForStep,
  memoryFrom,
  shareNewCards,
  waitingCards,
  withReview,
  withUnsent,
} from "./index.ts";

const inLosAngeles = (local) =>
  studyTime({ at: Date.parse(`2027-07-${local}:00-07:00`), timeZone: "America/Los_Angeles" });

test.each([
  ["01T16:50", "01T17:10", 0],
  ["01T21:00", "02T08:00", 1],
])("reviews on July %s and %s in Los Angeles are %i days apart", (first, second, days) => {
  const reviewed = (...times) => memoryFrom(times.map((time) => ({ rating: "good", time })));
  const memory = reviewed(inLosAngeles(first), inLosAngeles(second));
  expect(memory.elapsedDays).toBe(days);
  // The scheduler itself saw that many days: it gives what it gives for two noons so far apart.
  expect(memory.stability).toBe(reviewed(DAY_MS / 2, DAY_MS / 2 + days * DAY_MS + 1).stability);
});

const NOW = inLosAngeles("01T09:00");

test("a better rating never brings a card back sooner, and forgetting brings it back in minutes", () => {
  const known = memoryFrom([{ rating: "easy", time: NOW }]);
  const dues = ["again", "hard", "good", "easy"].map((r) => afterReview(known, r, known.due).due);
  expect(dues).toEqual(dues.toSorted((a, b) => a - b));
  expect(dues[0] - known.due).toBe(10 * MINUTE_MS);
  expect(dayOf(dues[1])).toBeGreaterThan(dayOf(known.due));
});

test("a review that seems to come before the last one is still taken", () => {
  expect(afterReview(afterReview(null, "good", NOW), "good", NOW - DAY_MS).reviews).toBe(2);
});

test("a sitting keeps to the daily limit, repeats a missed card last, and opens again tomorrow", () => {
  const cards = ["a", "b", "c"].map((id) => ({ id, memory: null }));
  let pile = { cards, day: dayOf(NOW), newCardsPerDay: 3, newCardsStarted: 1 };
  const waiting = (time) => waitingCards(pile, time).map(({ id }) => id);
  expect(waiting(NOW)).toEqual(["a", "b"]);
  pile = withReview(pile, { cardId: "a", rating: "again", time: NOW });
  expect(withUnsent(pile, [{ cardId: "a", rating: "again", time: NOW }])).toBe(pile);
  expect(waiting(NOW)).toEqual(["b", "a"]);
  expect(waiting(NOW + 2 * MINUTE_MS)).toEqual(["a", "b"]);
  for (const cardId of ["a", "b"])
    pile = withReview(pile, { cardId, rating: "easy", time: NOW + 1 });
  expect(waiting(inLosAngeles("02T03:59"))).toEqual([]);
  expect(waiting(inLosAngeles("02T04:00"))).toContain("c");
});

test("new cards come from what she missed, then from the decks that she has started least", () => {
  const decks = [
    { id: "huge", started: 2, unseen: 20_000 },
    { id: "small", started: 0, unseen: 1 },
    { id: "fresh", started: 0, unseen: 50 },
    { id: "missed", started: 90, unseen: 1 },
  ];
  expect(shareNewCards(decks, 7).join()).toBe("missed,small,fresh,fresh,huge,fresh,huge");
});

test("a missed question makes the same card however its options were shuffled", () => {
  const asked = (options, correctAnswer) =>
    cardForQuestion({
      question: "Which?",
      options,
      correctAnswer,
      reasons: { [correctAnswer]: "So." },
    });
  const card = asked({ A: "Up", B: "Down", C: "In", D: "Out" }, "A");
  expect(card).toEqual({ front: "Which?\n• Down\n• In\n• Out\n• Up", back: "Up\n\nSo." });
  expect(asked({ A: "Out", B: "In", C: "Up", D: "Down" }, "C")).toEqual(card);
});

test("a missed step is cued by the one before it", () => {
  const skill = skillNamed("radial-pulse");
  expect(cardForStep(skill, skill.steps[0]).front).toContain("what comes first");
  expect(cardForStep(skill, skill.steps[2])).toEqual({
    front: "Radial pulse: what comes after “Find the pulse”, and how do you do it?",
    back: expect.stringContaining("Count the beats for 60 seconds."),
  });
});
