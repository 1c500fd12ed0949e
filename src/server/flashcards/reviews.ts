import { sql } from "kysely";
import type { CardReview } from "#contract";
import { dayOf, studyTime } from "#domain/calendar";
import { cardSeconds, isKnown, memoryFrom, waitingFrom } from "#domain/cards";
import { flag, timeClaimed, type Database } from "#server/platform";
import type { Shelf } from "./shelf.ts";
import { withCardsLocked } from "./store.ts";

/** A memory is the replay of the card's reviews, so their order of arrival makes no difference. */
async function rememberAgain(
  trx: Database,
  key: { userId: string; cardId: string },
  deckId: string,
): Promise<void> {
  const reviews = await trx
    .selectFrom("cardReviews")
    .select(["rating", "studyTime as time", "isUndone"])
    .where((eb) => eb.and(key))
    .orderBy("reviewedAt")
    .orderBy("id")
    .execute();
  const standing = reviews.filter(({ isUndone }) => isUndone === 0);
  const memory = memoryFrom(standing);
  if (!memory || !standing[0]) {
    await trx
      .deleteFrom("cardMemories")
      .where((eb) => eb.and(key))
      .execute();
    return;
  }
  const row = {
    deckId,
    waitingFrom: waitingFrom(memory),
    firstDay: dayOf(standing[0].time),
    isKnown: flag(isKnown(memory)),
    lapses: memory.lapses,
    memory: JSON.stringify(memory),
  };
  await trx
    .insertInto("cardMemories")
    .values({ ...key, ...row })
    .onConflict((conflict) => conflict.columns(["userId", "cardId"]).doUpdateSet(row))
    .execute();
}

async function deckOf(
  trx: Database,
  shelf: Shelf,
  userId: string,
  id: string,
): Promise<string | undefined> {
  const own = trx
    .selectFrom("cards")
    .select("deckId")
    .where((eb) => eb.and({ userId, id }));
  return (shelf.cards.get(id) ?? (await own.executeTakeFirst()))?.deckId;
}

export function recordReviews(
  { db, shelf, now }: { db: Database; shelf: Shelf; now: number },
  userId: string,
  reviews: readonly CardReview[],
): Promise<void> {
  // A phone whose clock is ahead has all its times moved back alike, so they keep their order.
  const latest = Math.max(
    now,
    ...reviews.map(({ reviewedAt }) => timeClaimed(reviewedAt, Infinity)).filter(Number.isFinite),
  );
  return withCardsLocked(db, userId, async (trx) => {
    for (const { id, cardId, rating, timeZone, isUndone, ...review } of reviews) {
      const deckId = await deckOf(trx, shelf, userId, cardId);
      if (deckId === undefined) continue;
      const reviewedAt = Math.max(0, timeClaimed(review.reviewedAt, latest) - (latest - now));
      const time = studyTime({ at: reviewedAt, timeZone });
      const times = { reviewedAt, studyTime: time, studyDay: dayOf(time) };
      const seconds = cardSeconds(review.seconds);
      await trx
        .insertInto("cardReviews")
        .values({ userId, id, cardId, rating, seconds, isUndone: flag(isUndone), ...times })
        .onConflict((conflict) =>
          conflict
            .columns(["userId", "id"])
            .doUpdateSet({ isUndone: 1 })
            .where(
              sql<boolean>`excluded.is_undone = 1 and excluded.card_id = card_reviews.card_id`,
            ),
        )
        .execute();
      await rememberAgain(trx, { userId, cardId }, deckId);
    }
  });
}
