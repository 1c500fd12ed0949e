// Every time here is a study time (see #domain/calendar). ts-fsrs counts days between UTC dates,
// and in study time those are her own days.
import { createEmptyCard, fsrs, Rating, State, type CardInput, type Grade } from "ts-fsrs";
import { dayOf, startOf } from "#domain/calendar";

export const RATINGS = ["again", "hard", "good", "easy"] as const;
export type CardRating = (typeof RATINGS)[number];

export const STAGES = ["learning", "review", "relearning"] as const;

/** How well she knows one card. */
export interface Memory {
  stage: (typeof STAGES)[number];
  due: number;
  reviewedAt: number;
  /** The days between her last two reviews. */
  elapsedDays: number;
  /** The days until her chance of recalling it falls to 90%. */
  stability: number;
  difficulty: number;
  step: number;
  reviews: number;
  lapses: number;
}

/** A card that she can recall for this long counts as known. */
export const KNOWN_DAYS = 21;

export const isKnown = ({ stability }: Memory): boolean => stability >= KNOWN_DAYS;

// With no fuzz, the browser and the server come to the same date.
const scheduler = fsrs({ enable_fuzz: false, maximum_interval: 365 });

const GRADES: Record<CardRating, Grade> = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
};
const STATES = { learning: State.Learning, review: State.Review, relearning: State.Relearning };

const toFsrs = (memory: Memory): CardInput => ({
  state: STATES[memory.stage],
  due: memory.due,
  last_review: memory.reviewedAt,
  stability: memory.stability,
  difficulty: memory.difficulty,
  learning_steps: memory.step,
  reps: memory.reviews,
  lapses: memory.lapses,
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The type still requires it.
  elapsed_days: memory.elapsedDays,
  scheduled_days: 0,
});

export function afterReview(memory: Memory | null, rating: CardRating, time: number): Memory {
  // Flying west, or the end of summer time, can put a review before the one that it follows.
  const now = Math.max(time, memory?.reviewedAt ?? time);
  const { card } = scheduler.next(
    memory ? toFsrs(memory) : createEmptyCard(now),
    now,
    GRADES[rating],
  );
  const stage = STAGES.find((name) => STATES[name] === card.state) ?? "learning";
  const due = card.due.getTime();
  return {
    stage,
    // A review is due for the whole of its day, not from the minute at which she last saw it.
    due: stage === "review" ? startOf(dayOf(due)) : due,
    reviewedAt: now,
    elapsedDays: memory ? dayOf(now) - dayOf(memory.reviewedAt) : 0,
    stability: card.stability,
    difficulty: card.difficulty,
    step: card.learning_steps,
    reviews: card.reps,
    lapses: card.lapses,
  };
}

/** `reviews` are one card's, oldest first. */
export function memoryFrom(
  reviews: readonly { rating: CardRating; time: number }[],
): Memory | null {
  return reviews.reduce<Memory | null>(
    (memory, { rating, time }) => afterReview(memory, rating, time),
    null,
  );
}
