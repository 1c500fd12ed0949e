import { sql, type AliasedRawBuilder, type RawBuilder } from "kysely";
import type { Deck, Reply } from "#contract";
import { dayOf } from "#domain/calendar";
import { USUAL_NEW_CARDS_PER_DAY } from "#domain/cards";
import { sum } from "#domain/scoring";
import type { Database } from "#server/platform";
import type { Shelf } from "./shelf.ts";
import { ownDecks } from "./store.ts";

export type Overview = Reply<"GET /flashcards/decks">;

const countOf = <Name extends string>(
  name: Name,
  test: RawBuilder<unknown>,
): AliasedRawBuilder<number, Name> => sql<number>`count(*) filter (where ${test})`.as(name);

async function sizedDecks(db: Database, userId: string): Promise<Omit<Deck, Tallied>[]> {
  const sizes = await db
    .selectFrom("cards")
    .select(({ fn }) => ["deckId", fn.countAll<number>().as("total")])
    .where("userId", "=", userId)
    .groupBy("deckId")
    .execute();
  return (await ownDecks(db, userId)).map(({ id, title }) => {
    const total = sizes.find(({ deckId }) => deckId === id)?.total ?? 0;
    return { id, title, description: "", isOwn: true, total };
  });
}

type Tallied = "started" | "known" | "due";

/** Every deck with her counts at `time`, which is a study time. Her own come first. */
export async function overviewOf(
  { db, shelf }: { db: Database; shelf: Shelf },
  userId: string | undefined,
  time: number,
): Promise<Overview> {
  const day = dayOf(time);
  const owner = userId ?? "";
  const tallies = await db
    .selectFrom("cardMemories")
    .select(({ fn }) => ["deckId", fn.countAll<number>().as("started")])
    .select(countOf("known", sql`is_known = 1`))
    .select(countOf("due", sql`waiting_from <= ${time}`))
    .select(countOf("startedToday", sql`first_day >= ${day}`))
    .where("userId", "=", owner)
    .groupBy("deckId")
    .execute();
  const settings = db
    .selectFrom("cardSettings")
    .select("newCardsPerDay")
    .where("userId", "=", owner);
  const builtIn = [...shelf.decks.values()].map(({ cards, ...deck }) => ({
    ...deck,
    isOwn: false,
    total: cards.length,
  }));
  return {
    day,
    newCardsPerDay: (await settings.executeTakeFirst())?.newCardsPerDay ?? USUAL_NEW_CARDS_PER_DAY,
    newCardsStarted: sum(tallies.map(({ startedToday }) => startedToday)),
    decks: [...(await sizedDecks(db, owner)), ...builtIn].map((deck) => {
      const {
        started = 0,
        known = 0,
        due = 0,
      } = tallies.find(({ deckId }) => deckId === deck.id) ?? {};
      return { ...deck, started, known, due };
    }),
  };
}
