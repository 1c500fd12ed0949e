// Writes to her decks and cards. Each function needs her cards to be locked.
import { createHash, randomUUID } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { CARD_LIMITS, MISSED_DECK, plainText, sidesKey, type Sides } from "#domain/cards";
import { chunksOf } from "#domain/lists";
import { Refusal, type Database, type Tables } from "#server/platform";
import { ownDeck, ownDecks } from "./store.ts";

export type NewCard = Sides & { documentId?: string | undefined };

const ROWS_A_STATEMENT = 500;

export function textColumns(
  sides: Sides,
): Pick<Tables["cards"], "front" | "back" | "searchText" | "fingerprint"> {
  const searchText = sidesKey(sides);
  const fingerprint = createHash("sha256").update(searchText).digest("base64url").slice(0, 22);
  return { front: sides.front, back: sides.back, searchText, fingerprint };
}

export async function deckTitled(
  trx: Database,
  userId: string,
  title: string,
): Promise<string | undefined> {
  return (await ownDecks(trx, userId)).find((deck) => plainText(deck.title) === plainText(title))
    ?.id;
}

export async function insertDeck(
  trx: Database,
  deck: Omit<Tables["decks"], "id"> & { id?: string },
): Promise<string> {
  const { userId, id = randomUUID() } = deck;
  if ((await ownDecks(trx, userId)).length >= CARD_LIMITS.decks) {
    throw new Refusal("conflict", `You can have at most ${CARD_LIMITS.decks} decks of your own.`);
  }
  await trx
    .insertInto("decks")
    .values({ ...deck, id })
    .execute();
  return id;
}

export async function requireDeck(
  trx: Database,
  userId: string,
  id: string,
  now: number,
): Promise<void> {
  if (id !== MISSED_DECK.id) await ownDeck(trx, userId, id);
  else if (!(await ownDecks(trx, userId)).some((deck) => deck.id === id))
    await insertDeck(trx, { ...MISSED_DECK, userId, createdAt: now });
}

/** Gives back how many were new to her. */
export async function insertCards(
  trx: Database,
  { userId, deckId }: { userId: string; deckId: string },
  cards: readonly NewCard[],
): Promise<number> {
  const { held, last } = await trx
    .selectFrom("cards")
    .select(({ fn }) => [
      fn.countAll<number>().as("held"),
      fn.max<number | null>("position").as("last"),
    ])
    .where("userId", "=", userId)
    .executeTakeFirstOrThrow();
  let position = last ?? 0;
  let added = 0;
  for (const chunk of chunksOf(cards, ROWS_A_STATEMENT)) {
    const rows = chunk.map((card) => ({
      userId,
      deckId,
      id: randomUUID(),
      position: (position += 1),
      documentId: card.documentId ?? null,
      ...textColumns(card),
    }));
    const insert = trx
      .insertInto("cards")
      .values(rows)
      .onConflict((row) => row.doNothing());
    added += Number((await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows);
    if (held + added > CARD_LIMITS.cards) {
      const most = CARD_LIMITS.cards.toLocaleString("en-US");
      throw new Refusal("conflict", `You can have at most ${most} cards. Nothing was added.`);
    }
    await letOthersRun();
  }
  return added;
}
