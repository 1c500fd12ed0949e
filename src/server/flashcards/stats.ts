import { sql } from "kysely";
import type { Reply } from "#contract";
import { DAY_MS, dayOf, daysFrom, isoDate, startOf, type Day } from "#domain/calendar";
import { percent, sum } from "#domain/scoring";
import type { Database } from "#server/platform";
import { overviewOf } from "./overview.ts";
import type { Shelf } from "./shelf.ts";
import { cardsOf } from "./store.ts";

export type CardStats = Reply<"GET /flashcards/stats">;

const DAYS_BACK = 28;
const DAYS_AHEAD = 7;
const HARDEST_LISTED = 5;

export function reviewsByDay(
  db: Database,
  userId: string,
): Promise<{ day: Day; reviews: number; forgotten: number; seconds: number }[]> {
  return db
    .selectFrom("cardReviews")
    .select(({ fn }) => [
      "studyDay as day",
      fn.countAll<number>().as("reviews"),
      fn.countAll<number>().filterWhere("rating", "=", "again").as("forgotten"),
      fn.sum<number>("seconds").as("seconds"),
    ])
    .where((eb) => eb.and({ userId, isUndone: 0 }))
    .groupBy("studyDay")
    .execute();
}

/** What is overdue counts for today. */
async function forecastOf(
  db: Database,
  userId: string,
  today: Day,
): Promise<CardStats["forecast"]> {
  const rows = await db
    .selectFrom("cardMemories")
    .select(sql<number>`waiting_from / ${sql.lit(DAY_MS)}`.as("day"))
    .select(({ fn }) => fn.countAll<number>().as("due"))
    .where("userId", "=", userId)
    .where("waitingFrom", "<", startOf(today + DAYS_AHEAD))
    .groupBy("day")
    .execute();
  return daysFrom(today, DAYS_AHEAD).map((day) => ({
    date: isoDate(day),
    due: sum(rows.filter((row) => Math.max(row.day, today) === day).map(({ due }) => due)),
  }));
}

export async function statsOf(
  source: { db: Database; shelf: Shelf },
  userId: string,
  time: number,
): Promise<CardStats> {
  const { db, shelf } = source;
  const today = dayOf(time);
  const { decks } = await overviewOf(source, userId, time);
  const all = (count: "total" | "started" | "known"): number =>
    sum(decks.map((deck) => deck[count]));
  const recent = (await reviewsByDay(db, userId)).filter(({ day }) => day > today - DAYS_BACK);
  const reviews = sum(recent.map((day) => day.reviews));
  const lapsed = await db
    .selectFrom("cardMemories")
    .select(["cardId", "memory"])
    .where("userId", "=", userId)
    .where("lapses", ">", 0)
    .orderBy("lapses", "desc")
    .orderBy("cardId")
    .limit(HARDEST_LISTED)
    .execute();
  return {
    unseen: all("total") - all("started"),
    learning: all("started") - all("known"),
    known: all("known"),
    remembered:
      reviews > 0
        ? percent(reviews - sum(recent.map(({ forgotten }) => forgotten)), reviews)
        : null,
    days: daysFrom(today - DAYS_BACK + 1, DAYS_BACK).map((day) => ({
      reviews: 0,
      seconds: 0,
      ...recent.find((row) => row.day === day),
      date: isoDate(day),
    })),
    forecast: await forecastOf(db, userId, today),
    hardest: (await cardsOf(source, userId, lapsed)).map(shelf.show),
  };
}
