import { isExam, isRatedQuiz, passesQuiz, secondsAtWork, tally } from "#domain/quiz";
import type { Database } from "#server/platform";
import { appendAttempt } from "#server/progress";
import { isScored, marksOf, readingScore } from "./marks.ts";
import { answersOf, closeQuiz, withQuizLocked, type Quiz } from "./store.ts";

/** A choice made in the last second still has to cross a slow network. */
const GRACE_MS = 10_000;

/** Marks a locked quiz and records the attempt. */
export async function finishQuiz(trx: Database, quiz: Quiz): Promise<void> {
  const finishedAt = Math.min(quiz.touchedAt, quiz.deadline ?? Infinity);
  const answers = await answersOf(trx, quiz.id);
  const marks = marksOf(quiz, answers);
  const score = tally(marks.filter(isScored));
  const passed = passesQuiz(score, readingScore(marks));
  await closeQuiz(trx, quiz.id, { correct: score.correct, finishedAt });
  await appendAttempt(trx, {
    userId: quiz.userId,
    activity: "quiz",
    id: quiz.id,
    kind: isExam(quiz.quizType) && !quiz.isRetake ? "mock" : "practice",
    skillId: null,
    level: 0,
    seed: quiz.seed,
    contentVersion: quiz.contentVersion,
    hintsUsed: 0,
    verified: true,
    isRated: isRatedQuiz(quiz.quizType, answers.length),
    verdict: { passed, score: score.percentage, steps: [] },
    seconds: secondsAtWork(quiz, answers, finishedAt),
    happenedAt: finishedAt,
    arrivedAt: quiz.touchedAt,
  });
}

/** No timer runs. Instead, an exam whose time is up is handed in before her next request. */
export async function finishOverdue(db: Database, userId: string, now: number): Promise<void> {
  const overdue = await db
    .selectFrom("quizzes")
    .select("id")
    .where("userId", "=", userId)
    .where("finishedAt", "is", null)
    .where("deadline", "<", now - GRACE_MS)
    .execute();
  for (const { id } of overdue) {
    await withQuizLocked(db, { userId, id, now }, async (trx, quiz) => {
      if (quiz.finishedAt === null) await finishQuiz(trx, quiz);
    });
  }
}
