// The practice pack: questions that go to a phone with their keys, and the quizzes that come back.
import { randomInt } from "node:crypto";
import type { OfflineQuiz, PackedQuestion } from "#contract";
import { studySeconds } from "#domain/progress";
import { countByArea, EXAM_RATIOS, LETTERS } from "#domain/quiz";
import { MAX_SEED, seededRandom } from "#domain/random";
import type { Content } from "#server/content";
import { DAY, flag, sha256, timeClaimed, type Clock, type Database } from "#server/platform";
import type { QuestionBank } from "#server/questions";
import { finishQuiz } from "./closing.ts";
import { newQuestions, served } from "./compose.ts";
import { pastAnswers } from "./history.ts";
import { insertQuiz, ownQuiz, saveAnswer, type Quiz } from "./store.ts";
import { withKey } from "./views.ts";

export interface PracticePack {
  questions(userId: string): Promise<PackedQuestion[]>;
  handIn(userId: string, quiz: OfflineQuiz): Promise<void>;
}

const PLAN = {
  questionCount: 100,
  competencyRatios: EXAM_RATIOS,
  preferredDifficulty: "adaptive",
  focusOnWeakAreas: true,
  includeReviewQuestions: true,
} as const;

async function openQuestionIds(db: Database, userId: string, now: number): Promise<Set<string>> {
  const open = await db
    .selectFrom("quizzes")
    .select("id")
    .where("userId", "=", userId)
    .where("finishedAt", "is", null)
    .where("startedAt", ">", now - 7 * DAY)
    .orderBy("startedAt", "desc")
    .limit(5)
    .execute();
  const quizzes = await Promise.all(open.map(({ id }) => ownQuiz(db, userId, id)));
  return new Set(quizzes.flatMap(({ questions }) => questions.map(({ questionId }) => questionId)));
}

export function createPracticePack(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  bank: QuestionBank;
}): PracticePack {
  const { db, clock, content, bank } = deps;
  return {
    async questions(userId) {
      const [whole, open] = [await bank.current(), await openQuestionIds(db, userId, clock.now())];
      const closed = { ...whole, questions: whole.questions.filter(({ id }) => !open.has(id)) };
      const source = { bank: closed, words: [], random: seededRandom(randomInt(MAX_SEED)) };
      return newQuestions(
        source,
        { quizType: "practice" },
        PLAN,
        await pastAnswers(db, userId),
      ).map(withKey);
    },

    async handIn(userId, { id: clientId, finishedAt, answers }) {
      const seed = randomInt(MAX_SEED);
      const source = { bank: await bank.current(), words: [], random: seededRandom(seed) };
      // It is marked by the bank as it reads now. An option that was since reworded cannot be.
      const marked = [
        ...new Map(answers.map((answer) => [answer.questionId, answer])).values(),
      ].flatMap(({ questionId, option, timeSpent }) => {
        const entry = source.bank.questions.find(({ id }) => id === questionId);
        const question = entry && served(source, entry);
        const choice = LETTERS.find((letter) => question?.options[letter] === option);
        return question && choice ? { question, choice, seconds: studySeconds(timeSpent) } : [];
      });
      if (marked.length === 0) return;
      const at = timeClaimed(finishedAt, clock.now());
      const questions = marked.map(({ question }) => question);
      const quiz: Quiz = {
        id: sha256(`${userId} ${clientId}`).slice(0, 32),
        userId,
        quizType: "practice",
        seed,
        contentVersion: content.version,
        configuration: {
          questionCount: questions.length,
          distribution: countByArea(questions),
          preferredDifficulty: PLAN.preferredDifficulty,
          isRetake: false,
        },
        questions,
        total: questions.length,
        correct: 0,
        isRetake: 0,
        startedAt: at,
        touchedAt: at,
        deadline: null,
        finishedAt: null,
      };
      await db.transaction().execute(async (trx) => {
        if (!(await insertQuiz(trx, quiz))) return;
        for (const [position, { question, choice, seconds }] of marked.entries()) {
          const { questionId, topicId, correctAnswer } = question;
          const mark = {
            isCorrect: flag(choice === correctAnswer),
            isFinal: 1,
            isAided: 1,
          } as const;
          await saveAnswer(trx, {
            quizId: quiz.id,
            position,
            questionId,
            topicId,
            choice,
            seconds,
            answeredAt: at,
            ...mark,
          });
        }
        await finishQuiz(trx, quiz);
      });
    },
  };
}
