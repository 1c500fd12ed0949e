import { sql } from "kysely";
import type { Deck, Reply } from "#contract";
import { DAY_MS } from "#domain/calendar";
import { newCardsLeft, shareNewCards } from "#domain/cards";
import type { Database } from "#server/platform";
import { overviewOf } from "./overview.ts";
import type { Shelf, Showable } from "./shelf.ts";
import { cardsOf, noSuchDeck, ownCards } from "./store.ts";

export type Queue = Reply<"GET /flashcards/queue">;

export interface QueueRequest {
  deckId?: string | undefined;
  limit: number;
  /** For study with no connection: also what falls due in these days, and new cards up to the limit. */
  daysAhead?: number;
}

interface Source {
  db: Database;
  shelf: Shelf;
}

async function unseenCards(
  { db, shelf }: Source,
  userId: string,
  deck: Deck,
  count: number,
): Promise<Showable[]> {
  const seen = db.selectFrom("cardMemories").select("cardId").where("userId", "=", userId);
  if (deck.isOwn) {
    return ownCards(db, userId)
      .where("deckId", "=", deck.id)
      .where((row) => row.not(row.exists(seen.where("cardId", "=", sql.ref<string>("cards.id")))))
      .orderBy("position")
      .limit(count)
      .execute();
  }
  const rows = deck.started > 0 ? await seen.where("deckId", "=", deck.id).execute() : [];
  const seenIds = new Set(rows.map(({ cardId }) => cardId));
  return (shelf.decks.get(deck.id)?.cards ?? [])
    .filter(({ id }) => !seenIds.has(id))
    .slice(0, count);
}

async function newCards(
  source: Source,
  userId: string,
  decks: readonly Deck[],
  allowance: number,
): Promise<Showable[]> {
  const stocks = decks.map((deck) => ({ ...deck, unseen: deck.total - deck.started }));
  const turns = shareNewCards(stocks, allowance);
  const byDeck = new Map<string, Showable[]>();
  for (const deck of decks) {
    const count = turns.filter((id) => id === deck.id).length;
    if (count > 0) byDeck.set(deck.id, await unseenCards(source, userId, deck, count));
  }
  return turns.flatMap((deckId) => byDeck.get(deckId)?.shift() ?? []);
}

export async function queueOf(
  source: Source,
  { userId, time }: { userId: string | undefined; time: number },
  { deckId, limit, daysAhead = 0 }: QueueRequest,
): Promise<Queue> {
  const owner = userId ?? "";
  const { decks: all, ...allowance } = await overviewOf(source, userId, time);
  const decks = all.filter(({ id }) => id === (deckId ?? id));
  if (decks.length === 0) throw noSuchDeck();
  const memories = await source.db
    .selectFrom("cardMemories")
    .select(["cardId", "memory"])
    .where((eb) => eb.and({ userId: owner, deckId }))
    .where("waitingFrom", "<=", time + daysAhead * DAY_MS)
    .orderBy("waitingFrom")
    .limit(limit + 1)
    .execute();
  const wanted = daysAhead > 0 ? limit : newCardsLeft(allowance, time);
  const cards = [
    ...(await cardsOf(source, owner, memories)),
    ...(await newCards(source, owner, decks, Math.min(wanted, limit + 1 - memories.length))),
  ];
  const shown = cards.slice(0, limit).map(source.shelf.show);
  return { ...allowance, cards: shown, hasMore: cards.length > limit };
}
