import { sql } from "kysely";
import type { Received, Reply } from "#contract";
import { sidesKey, plainText } from "#domain/cards";
import { holding, pageOf, pageOfList, type Database } from "#server/platform";
import type { Shelf } from "./shelf.ts";
import { ownCards, ownDeck } from "./store.ts";

export type CardQuery = Received<"GET /flashcards/decks/:id/cards">["query"];
export type CardPage = Reply<"GET /flashcards/decks/:id/cards">;

/** Her own cards are listed newest first, so that one she has just made is in view. */
export async function browseDeck(
  { db, shelf }: { db: Database; shelf: Shelf },
  { userId, deckId }: { userId: string; deckId: string },
  { search, ...page }: CardQuery,
): Promise<CardPage> {
  const wanted = plainText(search);
  const builtIn = shelf.decks.get(deckId);
  if (!builtIn) {
    await ownDeck(db, userId, deckId);
    const pattern = holding(wanted);
    const cards = ownCards(db, userId)
      .where("deckId", "=", deckId)
      .$if(wanted !== "", (all) => all.where(sql<boolean>`search_text like ${pattern} escape '!'`))
      .orderBy("position", "desc");
    const { rows, pagination } = await pageOf(cards, page);
    return { cards: rows.map(shelf.show), pagination };
  }
  const found = builtIn.cards.filter((card) => sidesKey(card).includes(wanted));
  const { rows, pagination } = pageOfList(found, page);
  const memories = await db
    .selectFrom("cardMemories")
    .select(["cardId", "memory"])
    .where((eb) => eb.and({ userId, deckId }))
    .execute();
  const memoryOf = new Map(memories.map(({ cardId, memory }) => [cardId, memory]));
  return {
    cards: rows.map((card) => shelf.show({ ...card, memory: memoryOf.get(card.id) })),
    pagination,
  };
}
