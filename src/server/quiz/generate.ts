import { randomInt, randomUUID } from "node:crypto";
import {
  byArea,
  EXAM,
  EXAM_RATIOS,
  isExam,
  isRetriable,
  type Preferences,
  type QuizPlan,
  type QuizType,
} from "#domain/quiz";
import { MAX_SEED, seededRandom } from "#domain/random";
import type { Content } from "#server/content";
import { flag, Refusal, type Database } from "#server/platform";
import type { CurrentBank } from "#server/questions";
import { askedAgain, newQuestions, type QuizRequest, type Source } from "./compose.ts";
import { pastAnswers } from "./history.ts";
import { answersOf, insertQuiz, ownQuiz, type Quiz, type StoredQuestion } from "./store.ts";
import { isScored, marksOf } from "./marks.ts";

function planFor(request: QuizRequest, saved: Preferences): QuizPlan {
  const { questionCount, quizComposition, difficultySettings } = request;
  return {
    ...saved.learningPreferences,
    questionCount:
      questionCount ?? quizComposition?.questionCount ?? saved.quizComposition.questionCount,
    competencyRatios: quizComposition?.competencyRatios ?? EXAM_RATIOS,
    preferredDifficulty:
      difficultySettings?.preferredDifficulty ?? saved.difficultySettings.preferredDifficulty,
  };
}

interface Paper {
  quizType: QuizType;
  questions: StoredQuestion[];
}

/** A whole quiz again, or with `mistakes` only the questions that she missed in it. */
async function retake(db: Database, source: Source, earlier: Quiz, type: QuizType): Promise<Paper> {
  const refusal = (fault: string): Refusal =>
    new Refusal("conflict", `retakeOf must be a finished quiz ${fault}.`, { field: "retakeOf" });
  if (type !== "mistakes") {
    const questions = askedAgain(source, earlier.questions);
    if (earlier.finishedAt === null || !questions.some(isScored))
      throw refusal("whose questions are still in use");
    return { quizType: earlier.quizType, questions };
  }
  const missed = marksOf(earlier, await answersOf(db, earlier.id))
    .filter(isRetriable)
    .map((question) => ({ ...question, part: undefined }));
  const questions = askedAgain(source, missed);
  if (earlier.finishedAt === null || questions.length === 0)
    throw refusal("with a missed question that is still in use");
  return { quizType: type, questions };
}

export async function generateQuiz(
  { db, content, bank, now }: { db: Database; content: Content; bank: CurrentBank; now: number },
  { userId, saved }: { userId: string; saved: Preferences },
  request: QuizRequest,
): Promise<Quiz> {
  const plan = planFor(request, saved);
  const seed = randomInt(MAX_SEED);
  const source = { bank, words: content.wordItems, random: seededRandom(seed) };
  const { quizType, questions } = request.retakeOf
    ? await retake(db, source, await ownQuiz(db, userId, request.retakeOf), request.quizType)
    : { ...request, questions: newQuestions(source, request, plan, await pastAnswers(db, userId)) };
  const scored = questions.filter(isScored);
  if (scored.length === 0) throw new Refusal("conflict", "No questions are in use for this quiz.");
  const isRetake = request.retakeOf !== undefined;
  const quiz: Quiz = {
    id: randomUUID(),
    userId,
    quizType,
    seed,
    contentVersion: content.version,
    configuration: {
      questionCount: questions.length,
      distribution: byArea((area) => scored.filter((question) => question.area === area).length),
      preferredDifficulty: plan.preferredDifficulty,
      isRetake,
    },
    questions,
    total: scored.length,
    correct: 0,
    isRetake: flag(isRetake),
    startedAt: now,
    touchedAt: now,
    deadline: isExam(quizType) ? now + EXAM.seconds * 1000 : null,
    finishedAt: null,
  };
  await insertQuiz(db, quiz);
  return quiz;
}
