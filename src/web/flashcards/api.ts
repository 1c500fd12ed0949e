import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Reply } from "#contract";
import { dayOf, studyTime } from "#domain/calendar";
import { newCardsLeft, waitingCards, withUnsent, type RatedCard } from "#domain/cards";
import { cardReviews, sentReviews, type UnsentReview } from "#web/outbox";
import {
  freshReply,
  isUnreachable,
  refresh,
  saved,
  savedState,
  timeZone,
  WITH_A_COPY_MS,
} from "#web/platform";
import { useSession } from "#web/session";

export type Overview = Reply<"GET /flashcards/decks">;
export type Queue = Reply<"GET /flashcards/queue">;

export const timeNow = (): number => studyTime({ at: Date.now(), timeZone: timeZone() });

export const rated = (review: UnsentReview): RatedCard => ({
  ...review,
  time: studyTime({ at: Date.parse(review.reviewedAt), timeZone: review.timeZone }),
});

/** The later word on a rating wins, as when she takes one back. */
function laidOver(queue: Queue, reviews: readonly UnsentReview[]): Queue {
  const standing = [...new Map(reviews.map((review) => [review.id, review])).values()].filter(
    ({ isUndone }) => !isUndone,
  );
  return { ...queue, ...withUnsent(queue, standing.map(rated)) };
}

/** The cards on this phone, with every rating that she has given since they were saved. */
async function savedCards(userId: string | undefined, failure: unknown): Promise<Queue> {
  const practice = isUnreachable(failure) && (await saved("GET /offline/practice", { query: {} }));
  if (!practice) throw failure;
  return {
    ...laidOver(practice.cards, [...sentReviews.get(), ...cardReviews.unsentOf(userId)]),
    hasMore: false,
  };
}

const patience = (): { timeoutMs?: number } =>
  savedState.get() ? { timeoutMs: WITH_A_COPY_MS } : {};

export async function queueFor(
  userId: string | undefined,
  deckId: string | undefined,
): Promise<Queue> {
  const unsent = cardReviews.unsentOf(userId);
  try {
    const query = { deckId, timeZone: timeZone() };
    return laidOver(await freshReply("GET /flashcards/queue", { query, ...patience() }), unsent);
  } catch (error) {
    const queue = await savedCards(userId, error);
    return {
      ...queue,
      cards: queue.cards.filter((card) => card.deckId === (deckId ?? card.deckId)),
    };
  }
}

async function overviewFor(userId: string | undefined): Promise<Overview> {
  try {
    return await freshReply("GET /flashcards/decks", {
      query: { timeZone: timeZone() },
      ...patience(),
    });
  } catch (error) {
    const [queue, time] = [await savedCards(userId, error), timeNow()];
    const due = waitingCards(queue, time).filter(({ memory }) => memory);
    const { decks = [] } = (await saved("GET /flashcards/decks", { query: {} })) ?? {};
    return {
      day: dayOf(time),
      newCardsPerDay: queue.newCardsPerDay,
      newCardsStarted: queue.newCardsPerDay - newCardsLeft(queue, time),
      decks: decks.map((deck) => ({
        ...deck,
        due: due.filter(({ deckId }) => deckId === deck.id).length,
      })),
    };
  }
}

export function useDecks(): UseQueryResult<Overview> {
  const userId = useSession().user?._id;
  return useQuery({
    queryKey: ["GET /flashcards/decks"],
    queryFn: () => overviewFor(userId),
    refetchOnWindowFocus: true,
  });
}

export const refreshCards = (): Promise<void> => refresh("GET /flashcards");
