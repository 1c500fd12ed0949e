import type { Answer, AnswerFeedback, Flag, OpenQuestion, QuizSession, Reply } from "#contract";
import { studySeconds } from "#domain/progress";
import { countByArea, isExam, type Tally } from "#domain/quiz";
import { percent } from "#domain/scoring";
import type { Content } from "#server/content";
import { flag, Refusal, type Clock, type Database } from "#server/platform";
import type { QuestionBank } from "#server/questions";
import { finishOverdue, finishQuiz } from "./closing.ts";
import type { QuizRequest } from "./compose.ts";
import { generateQuiz } from "./generate.ts";
import { quizToResume, runningExam } from "./history.ts";
import type { QuizPreferences } from "./preferences.ts";
import * as store from "./store.ts";
import { feedbackOn, openQuestion, sessionView } from "./views.ts";

export interface Quizzes {
  finishOverdue(userId: string): Promise<void>;
  overview(userId: string): Promise<Reply<"GET /quiz/overview">>;
  generate(userId: string, request: QuizRequest): Promise<QuizSession>;
  read(userId: string, id: string): Promise<QuizSession>;
  question(userId: string, id: string, position: number): Promise<OpenQuestion>;
  choose(userId: string, id: string, choice: Answer): Promise<void>;
  flag(userId: string, id: string, flag: Flag): Promise<void>;
  answer(userId: string, id: string, answer: Answer): Promise<AnswerFeedback>;
  finish(userId: string, id: string, answers: readonly Answer[]): Promise<void>;
}

function find(
  { questions }: store.Quiz,
  questionId: string,
): { position: number; served: store.StoredQuestion } {
  const position = questions.findIndex((served) => served.questionId === questionId);
  const served = questions[position];
  if (served) return { position, served };
  const message = `questionId "${questionId}" is not in this quiz.`;
  throw new Refusal("invalid", message, { field: "questionId" });
}

function rowFor(quiz: store.Quiz, answer: Answer, isFinal: boolean): store.AnswerRow {
  const { questionId, selectedAnswer, timeSpent, isAided = false } = answer;
  const { position, served } = find(quiz, questionId);
  return {
    quizId: quiz.id,
    position,
    questionId,
    topicId: served.topicId,
    choice: selectedAnswer,
    isCorrect: flag(selectedAnswer === served.correctAnswer),
    isFinal: flag(isFinal),
    isAided: flag(isAided),
    seconds: studySeconds(timeSpent),
    answeredAt: quiz.touchedAt,
  };
}

/** Saves one answer and gives the score so far. Sending the same final answer again is harmless. */
async function record(trx: Database, quiz: store.Quiz, row: store.AnswerRow): Promise<Tally> {
  if (quiz.finishedAt === null) await store.saveAnswer(trx, row);
  const [score] = await store.scoreWith(trx, row);
  if (score?.standing) return { ...score, percentage: percent(score.correct, score.total) };
  const reason =
    quiz.finishedAt === null ? "This answer is final" : "This quiz is already completed";
  throw new Refusal("conflict", `${reason}, so it cannot be changed.`);
}

export function createQuizzes(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  bank: QuestionBank;
  preferences: QuizPreferences;
}): Quizzes {
  const { db, clock, content, bank, preferences } = deps;

  const locked = <Result>(
    userId: string,
    id: string,
    change: (trx: Database, quiz: store.Quiz) => Promise<Result>,
  ): Promise<Result> => store.withQuizLocked(db, { userId, id, now: clock.now() }, change);

  return {
    finishOverdue: (userId) => finishOverdue(db, userId, clock.now()),

    async overview(userId) {
      const unfinished = await quizToResume(db, userId, clock.now());
      return {
        available: countByArea((await bank.current()).questions),
        unfinishedSessionId: unfinished?.id ?? null,
        unfinishedType: unfinished?.quizType ?? null,
      };
    },

    async generate(userId, request) {
      // Another quiz could show her the keys to the exam's questions.
      if (await runningExam(db, userId))
        throw new Refusal("conflict", "Your exam is still running. Finish it first.");
      const learner = { userId, saved: await preferences.read(userId) };
      const parts = { db, content, bank: await bank.current(), now: clock.now() };
      const quiz = await generateQuiz(parts, learner, request);
      return sessionView(quiz, { answers: [], flagged: [], now: parts.now });
    },

    read: async (userId, id) =>
      sessionView(await store.ownQuiz(db, userId, id), {
        answers: await store.answersOf(db, id),
        flagged: await store.flagsOf(db, id),
        now: clock.now(),
      }),

    question: async (userId, id, position) =>
      openQuestion(await store.ownQuiz(db, userId, id), position),

    choose: (userId, id, choice) =>
      locked(userId, id, async (trx, quiz) => {
        await record(trx, quiz, rowFor(quiz, choice, false));
      }),

    flag: (userId, id, { questionId, isFlagged }) =>
      locked(userId, id, (trx, quiz) =>
        store.saveFlag(trx, { quizId: id, position: find(quiz, questionId).position }, isFlagged),
      ),

    answer: (userId, id, answer) =>
      locked(userId, id, async (trx, quiz) => {
        if (isExam(quiz.quizType))
          throw new Refusal("conflict", "An exam shows no key until it is handed in.");
        const row = rowFor(quiz, answer, true);
        return feedbackOn(quiz, row, await record(trx, quiz, row));
      }),

    finish: (userId, id, answers) =>
      locked(userId, id, async (trx, quiz) => {
        if (quiz.finishedAt !== null) return;
        for (const answer of answers) await store.saveAnswer(trx, rowFor(quiz, answer, true));
        await finishQuiz(trx, quiz);
      }),
  };
}
