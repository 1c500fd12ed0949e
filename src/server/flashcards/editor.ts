import type { Received, Reply } from "#contract";
import type { Sides } from "#domain/cards";
import { Refusal, type Clock, type Database } from "#server/platform";
import { deckTitled, insertCards, insertDeck, requireDeck, textColumns } from "./own-cards.ts";
import { ownDeck, withCardsLocked } from "./store.ts";

type Draft = Received<"POST /flashcards/cards">["body"];
type Imported = Omit<Reply<"POST /flashcards/import">, "warnings">;

export interface CardEditor {
  createDeck(userId: string, title: string): Promise<string>;
  renameDeck(userId: string, id: string, title: string): Promise<void>;
  deleteDeck(userId: string, id: string): Promise<void>;
  addCard(userId: string, draft: Draft): Promise<Reply<"POST /flashcards/cards">>;
  changeCard(userId: string, id: string, draft: Draft): Promise<void>;
  deleteCard(userId: string, id: string): Promise<void>;
  addAll(
    userId: string,
    deck: { deckId?: string | undefined; title: string },
    cards: readonly Sides[],
  ): Promise<Imported>;
}

async function refuseTakenTitle(
  trx: Database,
  userId: string,
  title: string,
  id?: string,
): Promise<void> {
  if (((await deckTitled(trx, userId, title)) ?? id) !== id)
    throw new Refusal("conflict", "You already have a deck with this name.", { field: "title" });
}

async function twinOf(trx: Database, userId: string, sides: Sides): Promise<string | undefined> {
  const { fingerprint } = textColumns(sides);
  const twins = trx
    .selectFrom("cards")
    .select("id")
    .where((eb) => eb.and({ userId, fingerprint }));
  return (await twins.executeTakeFirst())?.id;
}

const noSuchCard = (): Refusal => new Refusal("not-found", "No card of yours has this id.");

export function createCardEditor({ db, clock }: { db: Database; clock: Clock }): CardEditor {
  return {
    createDeck: (userId, title) =>
      withCardsLocked(db, userId, async (trx) => {
        await refuseTakenTitle(trx, userId, title);
        return insertDeck(trx, { userId, title, createdAt: clock.now() });
      }),

    renameDeck: (userId, id, title) =>
      withCardsLocked(db, userId, async (trx) => {
        await ownDeck(trx, userId, id);
        await refuseTakenTitle(trx, userId, title, id);
        await trx
          .updateTable("decks")
          .set({ title })
          .where((eb) => eb.and({ userId, id }))
          .execute();
      }),

    // The reviews stay: she did study on those days.
    deleteDeck: (userId, id) =>
      withCardsLocked(db, userId, async (trx) => {
        await ownDeck(trx, userId, id);
        for (const table of ["cardMemories", "cards"] as const)
          await trx
            .deleteFrom(table)
            .where((eb) => eb.and({ userId, deckId: id }))
            .execute();
        await trx
          .deleteFrom("decks")
          .where((eb) => eb.and({ userId, id }))
          .execute();
      }),

    addCard: (userId, { deckId, ...card }) =>
      withCardsLocked(db, userId, async (trx) => {
        await requireDeck(trx, userId, deckId, clock.now());
        const added = await insertCards(trx, { userId, deckId }, [card]);
        return { id: (await twinOf(trx, userId, card)) ?? "", isNew: added > 0 };
      }),

    changeCard: (userId, id, { deckId, ...sides }) =>
      withCardsLocked(db, userId, async (trx) => {
        await requireDeck(trx, userId, deckId, clock.now());
        if (((await twinOf(trx, userId, sides)) ?? id) !== id)
          throw new Refusal("conflict", "You already have a card with this front and back.");
        const changed = await trx
          .updateTable("cards")
          .set({ deckId, ...textColumns(sides) })
          .where((eb) => eb.and({ userId, id }))
          .executeTakeFirst();
        if (changed.numUpdatedRows === 0n) throw noSuchCard();
        await trx
          .updateTable("cardMemories")
          .set({ deckId })
          .where((eb) => eb.and({ userId, cardId: id }))
          .execute();
      }),

    deleteCard: (userId, id) =>
      withCardsLocked(db, userId, async (trx) => {
        const card = trx.deleteFrom("cards").where((eb) => eb.and({ userId, id }));
        if ((await card.executeTakeFirst()).numDeletedRows === 0n) throw noSuchCard();
        await trx
          .deleteFrom("cardMemories")
          .where((eb) => eb.and({ userId, cardId: id }))
          .execute();
      }),

    addAll: (userId, { deckId: chosen, title }, cards) =>
      withCardsLocked(db, userId, async (trx) => {
        const now = clock.now();
        if (chosen) await requireDeck(trx, userId, chosen, now);
        const existing = chosen ?? (await deckTitled(trx, userId, title));
        const deckId = existing ?? (await insertDeck(trx, { userId, title, createdAt: now }));
        const added = await insertCards(trx, { userId, deckId }, cards);
        const isEmpty = !existing && added === 0;
        if (isEmpty)
          await trx
            .deleteFrom("decks")
            .where((eb) => eb.and({ userId, id: deckId }))
            .execute();
        return { deckId: isEmpty ? null : deckId, added, skipped: cards.length - added };
      }),
  };
}
