import { groupBy } from "#domain/lists";
import type { Random } from "#domain/random";
import { DIFFICULTIES, type Difficulty } from "./areas.ts";
import type { Question } from "./schema.ts";
import type { PastAnswer } from "./topics.ts";

export interface Candidate<Item extends Question> {
  question: Item;
  timesSeen: number;
  wasMissedLast: boolean;
}

const LOTS = 2 ** 20;

/** Seen least first, then nearest to `target` if there is one, then by chance. */
export function rankQuestions<Item extends Question>(
  questions: readonly Item[],
  history: readonly PastAnswer[],
  random: Random,
  target?: Difficulty,
): Candidate<Item>[] {
  const met = groupBy(history, ({ questionId }) => questionId);
  const gapTo = ({ difficulty }: Question): number =>
    target ? Math.abs(DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(target)) : 0;
  return questions
    .map((question) => {
      const answers = met.get(question.id);
      const timesSeen = answers?.length ?? 0;
      const band = timesSeen * DIFFICULTIES.length + gapTo(question);
      const place = band * LOTS + random.integer(0, LOTS - 1);
      return { question, timesSeen, wasMissedLast: answers?.at(-1)?.isCorrect === false, place };
    })
    .sort((a, b) => a.place - b.place);
}
