import type { Download } from "#contract";
import {
  HOUR,
  isoTime,
  type Clock,
  type Database,
  type Tables,
  type Throttle,
} from "#server/platform";

/** Tables with a `userId`. Sessions and tickets are left out, because they hold only secrets. */
const OWN_TABLES = [
  "studyGoals",
  "attempts",
  "skillMarkers",
  "leaderboardPoints",
  "chats",
  "quizzes",
  "quizPreferences",
  "cardSettings",
  "decks",
  "cards",
  "cardReviews",
  "cardMemories",
  "reports",
  "contactMessages",
] as const satisfies (keyof Tables)[];

const JSON_COLUMNS = [
  "steps",
  "log",
  "reading",
  "tries",
  "configuration",
  "questions",
  "preferences",
  "memory",
];
const INTERNAL_COLUMNS = ["userId", "passwordHash", "fingerprint", "searchText"];
const EXPORT_LIMIT = { what: "downloads of your data", max: 5, windowMs: HOUR };

type Row = Record<string, unknown>;

function readable(row: Row): Row {
  const fields = Object.entries(row).filter(([name]) => !INTERNAL_COLUMNS.includes(name));
  return Object.fromEntries(
    fields.map(([name, value]) => {
      if (typeof value === "string" && JSON_COLUMNS.includes(name))
        return [name, JSON.parse(value)];
      return [
        name,
        typeof value === "number" && /At$|^deadline$/.test(name) ? isoTime(value) : value,
      ];
    }),
  );
}

/** By time where a row has one, and the same from either database. */
function inOrder(rows: readonly Row[]): Row[] {
  return rows
    .map((row) => ({
      row,
      text: JSON.stringify(row),
      time: Number(Object.entries(row).find(([name]) => name.endsWith("At"))?.[1] ?? 0),
    }))
    .sort((a, b) => a.time - b.time || (a.text < b.text ? -1 : 1))
    .map(({ row }) => row);
}

async function rowsOf(db: Database, userId: string): Promise<Record<string, Row[]>> {
  const rows: Record<string, Row[]> = {
    users: await db.selectFrom("users").selectAll().where("id", "=", userId).execute(),
  };
  for (const table of OWN_TABLES)
    rows[table] = await db.selectFrom(table).selectAll().where("userId", "=", userId).execute();
  const chatIds = db.selectFrom("chats").select("id").where("userId", "=", userId);
  for (const table of ["chatTurns", "chatHints"] as const)
    rows[table] = await db.selectFrom(table).selectAll().where("chatId", "in", chatIds).execute();
  const quizIds = db.selectFrom("quizzes").select("id").where("userId", "=", userId);
  for (const table of ["quizAnswers", "quizFlags"] as const)
    rows[table] = await db.selectFrom(table).selectAll().where("quizId", "in", quizIds).execute();
  return rows;
}

/** A quiz that is still open must not give away its keys. */
function withoutOpenKeys({
  quizzes = [],
  quizAnswers = [],
  ...rest
}: Record<string, Row[]>): Record<string, Row[]> {
  return {
    ...rest,
    quizzes: quizzes.map((quiz) =>
      quiz.finishedAt === null ? { ...quiz, questions: null, seed: null } : quiz,
    ),
    quizAnswers: quizAnswers.map((answer) =>
      answer.isFinal ? answer : { ...answer, isCorrect: null },
    ),
  };
}

export async function exportData(
  { db, clock, throttle }: { db: Database; clock: Clock; throttle: Throttle },
  userId: string,
): Promise<Download> {
  await throttle.spend({ ...EXPORT_LIMIT, key: userId });
  const exportedAt = isoTime(clock.now());
  const tables = Object.entries(withoutOpenKeys(await rowsOf(db, userId)));
  const data = {
    exportedAt,
    ...Object.fromEntries(tables.map(([name, rows]) => [name, inOrder(rows).map(readable)])),
  };
  return {
    name: `bedside-my-data-${exportedAt.slice(0, 10)}.json`,
    type: "application/json; charset=utf-8",
    body: JSON.stringify(data, null, 1),
  };
}
