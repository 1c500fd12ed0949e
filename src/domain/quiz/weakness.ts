import { groupBy } from "#domain/lists";
import { clamp } from "#domain/scoring";
import { LETTERS } from "./areas.ts";

interface Mark {
  questionId: string;
  topicId: string;
  isCorrect: boolean;
}

const WEAK_SHARE = 0.1;
/** In a weak topic she gets this share of what she usually gets, but no less than by guessing. */
const WEAK_FACTOR = 0.5;
const USUAL = { accuracy: 0.7, weight: 10, least: 0.4, most: 0.95 };
const ANSWERS_REMEMBERED = 1000;
const ANSWERS_FOR_USUAL = 300;
/** So that a topic stops being weak soon after she has learned it. */
const ANSWERS_A_TOPIC = 8;

/**
 * One mark a question. Missing it three times is one gap, not three, and it is known only once she
 * has had it right more often than wrong: a single retry may be mere memory of the key.
 */
function marksByQuestion(history: readonly Mark[]): Mark[] {
  const newestFirst = groupBy(history.toReversed(), ({ questionId }) => questionId);
  return [...newestFirst.values()].reverse().flatMap((marks) => {
    const isCorrect = marks.filter((mark) => mark.isCorrect).length * 2 > marks.length;
    return marks.slice(0, 1).map((mark) => ({ ...mark, isCorrect }));
  });
}

function usualAccuracy(history: readonly Mark[]): number {
  const recent = history.slice(-ANSWERS_FOR_USUAL);
  const correct = recent.filter(({ isCorrect }) => isCorrect).length;
  const smoothed = (correct + USUAL.accuracy * USUAL.weight) / (recent.length + USUAL.weight);
  return clamp(smoothed, USUAL.least, USUAL.most);
}

/**
 * The chance, by Bayes' rule, that a topic is far weaker than her others. A topic that she has not
 * met ranks below one that she missed and above one that she got right.
 */
export function weaknessBy(history: readonly Mark[]): (topicId: string) => number {
  const latest = marksByQuestion(history.slice(-ANSWERS_REMEMBERED));
  const usual = usualAccuracy(latest);
  const weak = Math.max(1 / LETTERS.length, usual * WEAK_FACTOR);
  const marks = groupBy(latest, ({ topicId }) => topicId);
  return (topicId) => {
    const odds = (marks.get(topicId) ?? [])
      .slice(-ANSWERS_A_TOPIC)
      .reduce(
        (soFar, { isCorrect }) => soFar * (isCorrect ? weak / usual : (1 - weak) / (1 - usual)),
        WEAK_SHARE / (1 - WEAK_SHARE),
      );
    return odds / (1 + odds);
  };
}
