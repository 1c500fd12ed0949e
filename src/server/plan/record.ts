import type { Day } from "#domain/calendar";
import { READING_TOPIC } from "#domain/quiz";
import {
  EVIDENCE_DAYS,
  isUnaided,
  WRITTEN,
  type DatedAnswer,
  type QuizTry,
  type SkillTry,
  type StudyRecord,
} from "#domain/readiness";
import { mockTestIdOf } from "#domain/simulation";
import { DAY, type Database } from "#server/platform";
import { currentAttempts } from "#server/progress";

interface Reader {
  db: Database;
  userId: string;
  now: number;
  dayAt: (time: number) => Day;
}

async function skillTries({ db, userId, dayAt }: Reader): Promise<SkillTry[]> {
  return (await currentAttempts(db, userId)).flatMap((attempt) => {
    const { id, kind, activity, skillId, seconds, verdict, happenedAt } = attempt;
    if (activity === "quiz" || skillId === null) return [];
    const mockId = kind === "mock" ? mockTestIdOf(id) : null;
    return {
      skillId,
      activity,
      seconds,
      verdict,
      mockId,
      day: dayAt(happenedAt),
      isUnaided: isUnaided(attempt),
    };
  });
}

async function quizTries({ db, userId, dayAt }: Reader): Promise<QuizTry[]> {
  const rows = await db
    .selectFrom("attempts")
    .innerJoin("quizzes", "quizzes.id", "attempts.id")
    .select(["quizType", "kind", "score", "passed", "seconds", "happenedAt"])
    .select((eb) =>
      eb
        .selectFrom("quizAnswers")
        .select("topicId")
        .whereRef("quizId", "=", "quizzes.id")
        .limit(1)
        .as("topicId"),
    )
    .select((eb) =>
      eb
        .selectFrom("quizAnswers")
        .select("isAided")
        .whereRef("quizId", "=", "quizzes.id")
        .orderBy("isAided", "desc")
        .limit(1)
        .as("isAided"),
    )
    .where("attempts.userId", "=", userId)
    .where("activity", "=", "quiz")
    .orderBy("happenedAt")
    .execute();
  // A quiz that was handed in blank is no work done.
  return rows
    .filter(({ topicId }) => topicId !== null)
    .map(({ quizType, kind, score, passed, seconds, happenedAt, topicId, isAided }) => ({
      quizType,
      score,
      seconds,
      day: dayAt(happenedAt),
      passed: passed === 1,
      isMock: kind === "mock" && isAided === 0,
      topicId: quizType === "drill" ? topicId : null,
    }));
}

/** As far back as it takes to know whether a recent answer was to a question that she had seen. */
async function recentAnswers({ db, userId, now, dayAt }: Reader): Promise<DatedAnswer[]> {
  const rows = await db
    .selectFrom("quizzes")
    .innerJoin("quizAnswers", "quizId", "quizzes.id")
    .select(["questionId", "topicId", "isCorrect", "isAided", "isRetake", "answeredAt"])
    .where((eb) => eb.and({ userId, isFinal: 1 }))
    .where("topicId", "<>", READING_TOPIC)
    .where("answeredAt", ">", now - (EVIDENCE_DAYS + WRITTEN.forgottenAfterDays + 1) * DAY)
    .orderBy("answeredAt")
    .execute();
  return rows.map(({ questionId, topicId, isCorrect, isAided, isRetake, answeredAt }) => ({
    questionId,
    topicId,
    day: dayAt(answeredAt),
    isCorrect: isCorrect === 1,
    // The review showed her every key, even of a question that she had left blank.
    isAided: isAided === 1 || isRetake === 1,
  }));
}

export async function recordOf(reader: Reader): Promise<StudyRecord> {
  return {
    skills: await skillTries(reader),
    quizzes: await quizTries(reader),
    answers: await recentAnswers(reader),
  };
}

/** Attempts from before a reset count here too: she did study on those days. */
export async function timeStudied({
  db,
  userId,
  dayAt,
}: Reader): Promise<{ day: Day; seconds: number }[]> {
  const attempts = await db
    .selectFrom("attempts")
    .select(["happenedAt", "seconds"])
    .where("userId", "=", userId)
    .where((eb) => eb.or([eb("score", ">", 0), eb("seconds", ">=", 60)]))
    .execute();
  // A quiz that she had to leave part way keeps her streak as well.
  const unfinished = await db
    .selectFrom("quizzes")
    .innerJoin("quizAnswers", "quizId", "quizzes.id")
    .select(["answeredAt as happenedAt", "seconds"])
    .where("userId", "=", userId)
    .where("finishedAt", "is", null)
    .execute();
  return [...attempts, ...unfinished].map(({ happenedAt, seconds }) => ({
    day: dayAt(happenedAt),
    seconds,
  }));
}
