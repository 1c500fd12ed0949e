import { sum } from "#domain/scoring";
import { isExam, isFullQuiz, type Part, type QuizType } from "./kinds.ts";
import { weakerOf, type Tally } from "./results.ts";
import { STRONG_PERCENT } from "./topics.ts";

/** A practice target. The oral exam's reading part must reach it too. */
export function passesQuiz(score: Tally, reading: Tally | null): boolean {
  const { correct, total } = weakerOf(score, reading);
  return correct * 100 >= STRONG_PERCENT * total;
}

/** A few chosen questions, or an exam left blank, say too little to be a score. */
export const isRatedQuiz = (type: QuizType, answered: number): boolean =>
  isExam(type) ? answered > 0 : isFullQuiz(type);

/** A word of the reading part cannot be asked outside the oral exam. */
export const isRetriable = ({
  isCorrect,
  part,
}: {
  isCorrect: boolean;
  part?: Part | undefined;
}): boolean => !isCorrect && part !== "reading";

/** By her own timing where there is some. An exam that she left counts only up to her last answer. */
export function secondsAtWork(
  {
    quizType,
    startedAt,
    deadline,
  }: { quizType: QuizType; startedAt: number; deadline: number | null },
  answers: readonly { seconds: number; answeredAt: number }[],
  finishedAt: number,
): number {
  const timed = isExam(quizType) ? 0 : sum(answers.map(({ seconds }) => seconds));
  if (timed > 0) return timed;
  const lastAnswerAt = Math.max(startedAt, ...answers.map(({ answeredAt }) => answeredAt));
  const stoppedAt = finishedAt === deadline ? Math.min(lastAnswerAt, finishedAt) : finishedAt;
  return (stoppedAt - startedAt) / 1000;
}
