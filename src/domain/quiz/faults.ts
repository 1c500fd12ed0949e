import { repeatFaults, unknownFaults } from "#domain/catalogue";
import type { Outline, Question } from "./schema.ts";

export function repeatedOptions({
  key,
  distractors,
}: Pick<Question, "key" | "distractors">): string[] {
  return repeatFaults(
    "option",
    [key, ...distractors].map(({ text }) => text.toLowerCase()),
  );
}

/** Checks that a question sits where the outline has a place for it. */
export function questionFaults(question: Question, outline: Outline): string[] {
  const category = outline.find(({ id }) => id === question.category);
  const faults = category
    ? [
        ...(category.area === question.area ? [] : [`its category is in "${category.area}"`]),
        ...unknownFaults(
          "topic",
          [question.topic],
          category.topics.map(({ id }) => id),
        ),
      ]
    : unknownFaults("category", [question.category], []);
  return [...faults, ...repeatedOptions(question)].map(
    (fault) => `question "${question.id}": ${fault}`,
  );
}
