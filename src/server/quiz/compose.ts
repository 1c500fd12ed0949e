// Chooses and serves the questions of each type of quiz.
import type { Received } from "#contract";
import {
  EXAM,
  isExam,
  placementOf,
  selectDrill,
  selectExam,
  selectQuestions,
  serve,
  serveWord,
  wordItemId,
  type ExamType,
  type Part,
  type PastAnswer,
  type QuizPlan,
  type QuizType,
  type WordItem,
} from "#domain/quiz";
import type { Random } from "#domain/random";
import { Refusal } from "#server/platform";
import type { BankQuestion, CurrentBank } from "#server/questions";
import type { StoredQuestion } from "./store.ts";

export type QuizRequest = Received<"POST /quiz/generate">["body"];

export interface Source {
  bank: CurrentBank;
  words: readonly WordItem[];
  random: Random;
}

export function served(
  { bank, random }: Source,
  question: BankQuestion,
  part?: Part,
): StoredQuestion {
  const { origin, review } = question;
  return { ...serve(question, bank.outline, random), part, provenance: { origin, review } };
}

function examOf(source: Source, type: ExamType, history: readonly PastAnswer[]): StoredQuestion[] {
  const { bank, words, random } = source;
  const { scored, unscored } = selectExam(bank, history, random);
  const main = scored.map((question) => served(source, question));
  if (type === "mock")
    return random.shuffle([...main, ...unscored.map((each) => served(source, each, "unscored"))]);
  const reading = random.shuffle(words).slice(0, EXAM.words);
  return [...random.shuffle(main), ...reading.map((item) => serveWord(item, random))];
}

export function newQuestions(
  source: Source,
  { quizType, topicId = "" }: { quizType: QuizType; topicId?: string | undefined },
  plan: QuizPlan,
  history: readonly PastAnswer[],
): StoredQuestion[] {
  const { bank, random } = source;
  if (isExam(quizType)) return examOf(source, quizType, history);
  if (quizType === "drill" && !placementOf(bank.outline, topicId))
    throw new Refusal("invalid", "topicId must be a topic of the outline.", { field: "topicId" });
  const chosen =
    quizType === "drill"
      ? selectDrill(bank, topicId, history, random)
      : selectQuestions(bank, plan, history, random);
  return chosen.map((question) => served(source, question));
}

/** Earlier questions as they read today, so that a correction is not undone. Words stay last. */
export function askedAgain(source: Source, earlier: readonly StoredQuestion[]): StoredQuestion[] {
  const { bank, words, random } = source;
  const parts = new Map(earlier.map(({ questionId, part }) => [questionId, part]));
  const questions = random.shuffle(bank.questions.filter(({ id }) => parts.has(id)));
  const reading = random.shuffle(words.filter((item) => parts.has(wordItemId(item))));
  return [
    ...questions.map((question) => served(source, question, parts.get(question.id))),
    ...reading.map((item) => serveWord(item, random)),
  ];
}
