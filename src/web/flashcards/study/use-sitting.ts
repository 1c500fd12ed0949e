import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import type { Flashcard } from "#contract";
import { waitingCards, withReview, type CardRating } from "#domain/cards";
import { cardReviews, type UnsentReview } from "#web/outbox";
import { newId, timeZone } from "#web/platform";
import { queueFor, rated, timeNow, type Queue } from "../api.ts";

/** Fetched once for a sitting, with the ratings that have not reached the server laid over it. */
export function useQueue(
  userId: string | undefined,
  deckId: string | undefined,
  sitting: string,
): UseQueryResult<Queue> {
  return useQuery({
    queryKey: ["sitting", userId, deckId, sitting],
    staleTime: "static",
    gcTime: 0,
    queryFn: () => queueFor(userId, deckId),
  });
}

export interface Sitting {
  waiting: Flashcard[];
  reviews: UnsentReview[];
  /** The study time at which the first waiting card was shown. */
  time: number;
  rate: (rating: CardRating) => void;
  undo: () => void;
}

/** The browser schedules by the same rules as the server, so the next card is there at once. */
export function useSitting(queue: Queue, userId: string | undefined): Sitting {
  const [startedAt] = useState(timeNow);
  const [reviews, setReviews] = useState<UnsentReview[]>([]);
  const times = reviews.map(rated);
  // The order moves on only with a rating, so no card is swapped under her, and undo is exact.
  const time = times.at(-1)?.time ?? startedAt;
  const waiting = waitingCards(times.reduce(withReview<Flashcard>, queue), time);
  return {
    waiting,
    reviews,
    time,
    rate(rating) {
      const [card] = waiting;
      if (!card) return;
      const review = {
        id: newId(),
        cardId: card.id,
        rating,
        reviewedAt: new Date().toISOString(),
        timeZone: timeZone(),
        seconds: Math.max(0, (timeNow() - time) / 1000),
        isUndone: false,
      };
      if (userId) cardReviews.keep(userId, review);
      setReviews([...reviews, review]);
    },
    undo() {
      const last = reviews.at(-1);
      if (last && userId) cardReviews.keep(userId, { ...last, isUndone: true });
      setReviews(reviews.slice(0, -1));
    },
  };
}
