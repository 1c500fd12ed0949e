import { groupBy } from "#domain/lists";
import { percent } from "#domain/scoring";
import type { Area } from "./areas.ts";
import type { Outline } from "./schema.ts";
import { placementOf } from "./serve.ts";
import { weaknessBy } from "./weakness.ts";

export interface PastAnswer {
  questionId: string;
  topicId: string;
  isCorrect: boolean;
}

export const STRENGTH_LEVELS = ["mastered", "developing", "weak"] as const;
export const STUDY_PRIORITIES = ["high", "medium", "low"] as const;

export interface TopicPerformance {
  topicId: string;
  area: Area;
  skillCategory: string;
  skillTopic: string;
  correct: number;
  total: number;
  accuracy: number;
  strengthLevel: (typeof STRENGTH_LEVELS)[number];
  studyPriority: (typeof STUDY_PRIORITIES)[number];
}

export const STRONG_PERCENT = 80;
export const WEAK_PERCENT = 60;
/** One lucky guess is not mastery, and neither are questions learned by heart. */
const QUESTIONS_FOR_MASTERY = 3;

/** Her answer to each question the first time that she saw it, which no memory of a key helped. */
export function firstAnswers(answers: readonly PastAnswer[]): PastAnswer[] {
  const seen = new Set<string>();
  return answers.filter(({ questionId }) => seen.size < seen.add(questionId).size);
}

function ratingOf(
  accuracy: number,
  rightAtFirstSight: number,
): Pick<TopicPerformance, "strengthLevel" | "studyPriority"> {
  if (accuracy < WEAK_PERCENT) return { strengthLevel: "weak", studyPriority: "high" };
  if (accuracy < STRONG_PERCENT) return { strengthLevel: "developing", studyPriority: "medium" };
  const isProven = rightAtFirstSight >= QUESTIONS_FOR_MASTERY;
  return { strengthLevel: isProven ? "mastered" : "developing", studyPriority: "low" };
}

/** Every topic that has been answered, weakest first. */
export function topicPerformance(
  outline: Outline,
  answers: readonly PastAnswer[],
): TopicPerformance[] {
  return [...groupBy(answers, ({ topicId }) => topicId)]
    .flatMap(([topicId, own]) => {
      const placement = placementOf(outline, topicId);
      if (!placement) return [];
      const correct = own.filter(({ isCorrect }) => isCorrect).length;
      const accuracy = percent(correct, own.length);
      const rating = ratingOf(
        accuracy,
        firstAnswers(own).filter(({ isCorrect }) => isCorrect).length,
      );
      return { topicId, ...placement, correct, total: own.length, accuracy, ...rating };
    })
    .sort((a, b) => a.accuracy - b.accuracy || b.total - a.total);
}

export const TOPICS_LISTED = 5;

/** The likeliest to be weak come first, so one slip does not outrank many misses. */
export function topicsToStudy<Topic extends TopicPerformance>(
  topics: readonly Topic[],
  answers: readonly PastAnswer[],
): Topic[] {
  const weaknessOf = weaknessBy(answers);
  return topics
    .filter(({ accuracy }) => accuracy < STRONG_PERCENT)
    .sort((a, b) => weaknessOf(b.topicId) - weaknessOf(a.topicId))
    .slice(0, TOPICS_LISTED);
}
