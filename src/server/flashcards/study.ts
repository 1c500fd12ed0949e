import type { CardReview } from "#contract";
import { studyTime } from "#domain/calendar";
import type { Clock, Database } from "#server/platform";
import { browseDeck, type CardPage, type CardQuery } from "./browse.ts";
import { overviewOf, type Overview } from "./overview.ts";
import { queueOf, type Queue, type QueueRequest } from "./queue.ts";
import { recordReviews } from "./reviews.ts";
import type { Shelf } from "./shelf.ts";
import { statsOf, type CardStats } from "./stats.ts";

/** A guest has no `userId`, and gets the built-in decks as if she had never seen them. */
export interface CardStudy {
  overview(userId: string | undefined, timeZone: string): Promise<Overview>;
  browse(userId: string | undefined, deckId: string, query: CardQuery): Promise<CardPage>;
  queue(userId: string | undefined, request: QueueRequest & { timeZone: string }): Promise<Queue>;
  review(userId: string, reviews: readonly CardReview[]): Promise<void>;
  setLimit(userId: string, newCardsPerDay: number): Promise<void>;
  stats(userId: string, timeZone: string): Promise<CardStats>;
}

export function createCardStudy(deps: { db: Database; clock: Clock; shelf: Shelf }): CardStudy {
  const { db, clock } = deps;
  const timeIn = (timeZone: string): number => studyTime({ at: clock.now(), timeZone });
  return {
    overview: (userId, timeZone) => overviewOf(deps, userId, timeIn(timeZone)),
    browse: (userId, deckId, query) => browseDeck(deps, { userId: userId ?? "", deckId }, query),
    queue: (userId, request) => queueOf(deps, { userId, time: timeIn(request.timeZone) }, request),
    review: (userId, reviews) => recordReviews({ ...deps, now: clock.now() }, userId, reviews),
    stats: (userId, timeZone) => statsOf(deps, userId, timeIn(timeZone)),
    async setLimit(userId, newCardsPerDay) {
      await db
        .insertInto("cardSettings")
        .values({ userId, newCardsPerDay })
        .onConflict((row) => row.column("userId").doUpdateSet({ newCardsPerDay }))
        .execute();
    },
  };
}
