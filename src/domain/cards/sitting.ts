import { dayOf, MINUTE_MS, type Day } from "#domain/calendar";
import { sum } from "#domain/scoring";
import { afterReview, type CardRating, type Memory } from "./schedule.ts";

export interface ScheduledCard {
  id: string;
  /** Null for a new card. */
  memory: Memory | null;
}

/** The cards that she may be shown, and what the daily limit had left on `day`. */
export interface Pile<Card extends ScheduledCard> {
  cards: Card[];
  day: Day;
  newCardsPerDay: number;
  newCardsStarted: number;
}

export interface RatedCard {
  cardId: string;
  rating: CardRating;
  /** In study time. */
  time: number;
}

/** Rather than end a sitting, a card that is being learned is shown up to this much early. */
const LEARN_AHEAD_MS = 20 * MINUTE_MS;

export const waitingFrom = ({ stage, due }: Memory): number =>
  stage === "review" ? due : due - LEARN_AHEAD_MS;

export function withReview<Card extends ScheduledCard>(
  pile: Pile<Card>,
  { cardId, rating, time }: RatedCard,
): Pile<Card> {
  const card = pile.cards.find(({ id }) => id === cardId);
  if (!card) return pile;
  const day = Math.max(pile.day, dayOf(time));
  const rated = { ...card, memory: afterReview(card.memory, rating, time) };
  return {
    ...pile,
    day,
    cards: pile.cards.map((each) => (each === card ? rated : each)),
    newCardsStarted: (day === pile.day ? pile.newCardsStarted : 0) + (card.memory ? 0 : 1),
  };
}

/** Lays on the reviews that the server did not have yet when it made the pile. */
export function withUnsent<Card extends ScheduledCard>(
  pile: Pile<Card>,
  reviews: readonly RatedCard[],
): Pile<Card> {
  const lastKnown = new Map(pile.cards.map(({ id, memory }) => [id, memory?.reviewedAt]));
  return reviews
    .filter(({ cardId, time }) => time > (lastKnown.get(cardId) ?? -Infinity))
    .reduce(withReview<Card>, pile);
}

export function newCardsLeft(pile: Omit<Pile<ScheduledCard>, "cards">, time: number): number {
  return Math.max(0, pile.newCardsPerDay - (dayOf(time) > pile.day ? 0 : pile.newCardsStarted));
}

/** What she has left to do now: cards that are due, then new ones, then those due in minutes. */
export function waitingCards<Card extends ScheduledCard>(pile: Pile<Card>, time: number): Card[] {
  const dueOf = ({ memory }: Card): number => memory?.due ?? 0;
  const isLearning = ({ memory }: Card): number => Number(memory?.stage !== "review");
  const waiting = pile.cards
    .filter(({ memory }) => memory && waitingFrom(memory) <= time)
    .sort((a, b) => isLearning(b) - isLearning(a) || dueOf(a) - dueOf(b));
  return [
    ...waiting.filter((card) => dueOf(card) <= time),
    ...pile.cards.filter(({ memory }) => !memory).slice(0, newCardsLeft(pile, time)),
    ...waiting.filter((card) => dueOf(card) > time),
  ];
}

/** How many cards she could study now, over all her decks. */
export function countWaiting(
  {
    decks,
    ...allowance
  }: Omit<Pile<ScheduledCard>, "cards"> & {
    decks: readonly { total: number; started: number; due: number }[];
  },
  time: number,
): { due: number; unseen: number } {
  const unseen = sum(decks.map(({ total, started }) => total - started));
  return {
    due: sum(decks.map(({ due }) => due)),
    unseen: Math.min(unseen, newCardsLeft(allowance, time)),
  };
}
