import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { Provenance, QuizSession } from "#contract";
import type { ServedQuestion } from "#domain/quiz";
import {
  precompiled,
  Refusal,
  withSharedCommit,
  type Database,
  type Tables,
} from "#server/platform";

type Row = Tables["quizzes"];
export type AnswerRow = Tables["quizAnswers"];

export interface StoredQuestion extends ServedQuestion {
  /** Left out, it was built in and not signed off. */
  provenance?: Provenance;
}

export interface Quiz extends Omit<Row, "questions" | "configuration"> {
  questions: StoredQuestion[];
  configuration: QuizSession["configuration"];
}

/** All but the questions, which are most of a quiz's row. */
const HEAD = [
  "id",
  "userId",
  "quizType",
  "seed",
  "contentVersion",
  "configuration",
  "total",
  "correct",
  "isRetake",
  "startedAt",
  "touchedAt",
  "deadline",
  "finishedAt",
] as const;
const MOST_KEPT_CHARACTERS = 8_000_000;

/** A quiz's questions never change once it is served, so any instance may keep them. */
const served = new LRUCache<string, Quiz["questions"]>({ maxSize: MOST_KEPT_CHARACTERS });

async function questionsOf(db: Database, id: string): Promise<Quiz["questions"]> {
  const kept = served.get(id);
  if (kept) return kept;
  const row = await db
    .selectFrom("quizzes")
    .select("questions")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const questions = JSON.parse(row.questions) as Quiz["questions"];
  served.set(id, questions, { size: row.questions.length });
  return questions;
}

/** Someone else's quiz gets the same answer as one that does not exist. */
async function found(db: Database, [head]: Omit<Row, "questions">[]): Promise<Quiz> {
  if (!head)
    throw new Refusal("not-found", "No quiz of yours has this id.", { field: "sessionId" });
  return {
    ...head,
    questions: await questionsOf(db, head.id),
    configuration: JSON.parse(head.configuration) as Quiz["configuration"],
  };
}

/** False if a quiz with its id is already stored. */
export async function insertQuiz(db: Database, quiz: Quiz): Promise<boolean> {
  const questions = JSON.stringify(quiz.questions);
  const configuration = JSON.stringify(quiz.configuration);
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("quizzes")
    .values({ ...quiz, questions, configuration })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

type Key = Pick<Row, "userId" | "id">;

const readHead = precompiled((db, { id, userId }: Key) =>
  db
    .selectFrom("quizzes")
    .select(HEAD)
    .where((eb) => eb.and({ id, userId })),
);

export async function ownQuiz(db: Database, userId: string, id: string): Promise<Quiz> {
  return found(db, await readHead(db, { userId, id }));
}

const touch = precompiled((db, { id, userId, now }: Key & { now: number }) =>
  db
    .updateTable("quizzes")
    .set({ touchedAt: now })
    .where((eb) => eb.and({ id, userId }))
    .returning(HEAD),
);

/** Runs `change` with the quiz locked, so that an answer and the finish never cross. */
export function withQuizLocked<Result>(
  db: Database,
  key: Key & { now: number },
  change: (trx: Database, quiz: Quiz) => Promise<Result>,
): Promise<Result> {
  return withSharedCommit(db, async (trx) => change(trx, await found(trx, await touch(trx, key))));
}

export function answersOf(db: Database, quizId: string): Promise<AnswerRow[]> {
  const answers = db.selectFrom("quizAnswers").selectAll().where("quizId", "=", quizId);
  return answers.orderBy("position").execute();
}

/** Replaces a choice, but never a final answer. An answer that was once aided stays so. */
export const saveAnswer = precompiled((db, answer: AnswerRow) => {
  const {
    quizId,
    position,
    questionId,
    topicId,
    choice,
    isCorrect,
    isFinal,
    isAided,
    seconds,
    answeredAt,
  } = answer;
  const changeable = { choice, isCorrect, isFinal, seconds, answeredAt };
  return db
    .insertInto("quizAnswers")
    .values({ quizId, position, questionId, topicId, isAided, ...changeable })
    .onConflict((conflict) =>
      conflict
        .columns(["quizId", "position"])
        .doUpdateSet({ ...changeable, isAided: sql`quiz_answers.is_aided | excluded.is_aided` })
        .where("quizAnswers.isFinal", "=", 0),
    );
});

/** The score of the final answers, and whether this choice is the one that stands for its question. */
export const scoreWith = precompiled((db, { quizId, position, choice }: AnswerRow) =>
  db
    .selectFrom("quizAnswers")
    .where("quizId", "=", quizId)
    .select((row) => [
      row.fn.countAll<number>().filterWhere("isFinal", "=", 1).as("total"),
      row.fn
        .countAll<number>()
        .filterWhere(row.and({ isFinal: 1, isCorrect: 1 }))
        .as("correct"),
      row.fn.countAll<number>().filterWhere(row.and({ position, choice })).as("standing"),
    ]),
);

export async function closeQuiz(
  db: Database,
  id: string,
  ending: Pick<Row, "correct" | "finishedAt">,
): Promise<void> {
  await db.updateTable("quizAnswers").set({ isFinal: 1 }).where("quizId", "=", id).execute();
  await db.updateTable("quizzes").set(ending).where("id", "=", id).execute();
}

export async function flagsOf(db: Database, quizId: string): Promise<number[]> {
  const flags = db.selectFrom("quizFlags").select("position").where("quizId", "=", quizId);
  return (await flags.orderBy("position").execute()).map(({ position }) => position);
}

export async function saveFlag(
  db: Database,
  row: Tables["quizFlags"],
  isFlagged: boolean,
): Promise<void> {
  const change = isFlagged
    ? db
        .insertInto("quizFlags")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom("quizFlags").where((eb) => eb.and(row));
  await change.execute();
}
