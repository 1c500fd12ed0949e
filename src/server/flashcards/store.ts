import type { SelectQueryBuilder } from "kysely";
import { Refusal, type Database, type Tables } from "#server/platform";
import type { Shelf, Showable } from "./shelf.ts";

export const noSuchDeck = (): Refusal =>
  new Refusal("not-found", "No deck of yours has this id.", { field: "deckId" });

/** Runs `change` with all her cards locked, so that a review, an edit and an import take turns. */
export function withCardsLocked<Result>(
  db: Database,
  userId: string,
  change: (trx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await trx
      .insertInto("cardSettings")
      .values({ userId, newCardsPerDay: null })
      .onConflict((row) => row.column("userId").doUpdateSet({ userId }))
      .execute();
    return change(trx);
  });
}

export function ownDecks(db: Database, userId: string): Promise<Tables["decks"][]> {
  const decks = db.selectFrom("decks").selectAll().where("userId", "=", userId);
  return decks.orderBy("createdAt").orderBy("id").execute();
}

/** Someone else's deck gets the same answer as one that does not exist. */
export async function ownDeck(db: Database, userId: string, id: string): Promise<Tables["decks"]> {
  const decks = db.selectFrom("decks").selectAll();
  const deck = await decks.where((eb) => eb.and({ userId, id })).executeTakeFirst();
  if (!deck) throw noSuchDeck();
  return deck;
}

export function ownCards(
  db: Database,
  userId: string,
): SelectQueryBuilder<Tables, "cards", Showable> {
  return db
    .selectFrom("cards")
    .select(["id", "deckId", "front", "back", "documentId"])
    .select((eb) =>
      eb
        .selectFrom("cardMemories")
        .select("memory")
        .where("cardMemories.userId", "=", userId)
        .whereRef("cardId", "=", "cards.id")
        .as("memory"),
    )
    .where("userId", "=", userId);
}

/** The cards behind these memories, in their order. One that a release has dropped is left out. */
export async function cardsOf(
  { db, shelf }: { db: Database; shelf: Shelf },
  userId: string,
  memories: readonly { cardId: string; memory: string }[],
): Promise<Showable[]> {
  const ids = memories.map(({ cardId }) => cardId).filter((id) => !shelf.cards.has(id));
  const own = ids.length > 0 ? await ownCards(db, userId).where("id", "in", ids).execute() : [];
  const byId = new Map(own.map((card) => [card.id, card]));
  return memories.flatMap(({ cardId, memory }) => {
    const card = shelf.cards.get(cardId) ?? byId.get(cardId);
    return card ? { ...card, memory } : [];
  });
}
