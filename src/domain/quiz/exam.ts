import { groupBy } from "#domain/lists";
import type { Random } from "#domain/random";
import { largestRemainder } from "./composition.ts";
import { rankQuestions } from "./rank.ts";
import type { Question } from "./schema.ts";
import type { Bank } from "./select.ts";
import type { PastAnswer } from "./topics.ts";

/** The NNAAP written exam. Its oral form has ten words in place of the unscored questions. */
export const EXAM = { scored: 60, unscored: 10, words: 10, seconds: 7200, warningSeconds: 900 };

/**
 * Questions spread as the outline is, category by category. Like the real exam it does not adapt,
 * but it prefers those that she has not seen.
 */
export function selectExam<Item extends Question>(
  { outline, questions }: Bank<Item>,
  history: readonly PastAnswer[],
  random: Random,
): { scored: Item[]; unscored: Item[] } {
  let left = rankQuestions(questions, history, random).map(({ question }) => question);
  const weights = outline.map(({ weight }) => weight);

  function draw(count: number): Item[] {
    const shares = largestRemainder(count, weights);
    const byCategory = groupBy(left, ({ category }) => category);
    const wanted = outline.flatMap(({ id }, at) => byCategory.get(id)?.slice(0, shares[at]) ?? []);
    // If admins have retired most of a category, others make up the number.
    const drawn = [...new Set([...wanted, ...left.slice(0, count)])].slice(0, count);
    left = left.filter((question) => !drawn.includes(question));
    return drawn;
  }

  return { scored: draw(EXAM.scored), unscored: draw(EXAM.unscored) };
}
