import { sql } from "kysely";
import type { Provenance, QuizSession } from "#contract";
import type { ServedQuestion } from "#domain/quiz";
import { Refusal, type Database, type Tables } from "#server/platform";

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

/** Someone else's quiz gets the same answer as one that does not exist. */
function found(row: Row | undefined): Quiz {
  if (!row) throw new Refusal("not-found", "No quiz of yours has this id.", { field: "sessionId" });
  return {
    ...row,
    questions: JSON.parse(row.questions) as Quiz["questions"],
    configuration: JSON.parse(row.configuration) as Quiz["configuration"],
  };
}

export async function insertQuiz(db: Database, quiz: Quiz): Promise<void> {
  const questions = JSON.stringify(quiz.questions);
  const configuration = JSON.stringify(quiz.configuration);
  await db
    .insertInto("quizzes")
    .values({ ...quiz, questions, configuration })
    .execute();
}

export async function ownQuiz(db: Database, userId: string, id: string): Promise<Quiz> {
  const quizzes = db.selectFrom("quizzes").selectAll();
  return found(await quizzes.where((eb) => eb.and({ id, userId })).executeTakeFirst());
}

/** Runs `change` with the quiz locked, so that an answer and the finish never cross. */
export function withQuizLocked<Result>(
  db: Database,
  { userId, id, now }: { userId: string; id: string; now: number },
  change: (trx: Database, quiz: Quiz) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    const row = await trx
      .updateTable("quizzes")
      .set({ touchedAt: now })
      .where((eb) => eb.and({ id, userId }))
      .returningAll()
      .executeTakeFirst();
    return change(trx, found(row));
  });
}

export function answersOf(db: Database, quizId: string): Promise<AnswerRow[]> {
  const answers = db.selectFrom("quizAnswers").selectAll().where("quizId", "=", quizId);
  return answers.orderBy("position").execute();
}

/** Replaces a choice, but never a final answer. An answer that was once aided stays so. */
export async function saveAnswer(db: Database, answer: AnswerRow): Promise<void> {
  await db
    .insertInto("quizAnswers")
    .values(answer)
    .onConflict((conflict) =>
      conflict
        .columns(["quizId", "position"])
        .doUpdateSet({ ...answer, isAided: answer.isAided || sql`quiz_answers.is_aided` })
        .where("quizAnswers.isFinal", "=", 0),
    )
    .execute();
}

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
