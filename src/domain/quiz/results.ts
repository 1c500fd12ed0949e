import { average, best, percent } from "#domain/scoring";
import { AREA_TITLES } from "./areas.ts";
import type { Placement } from "./serve.ts";
import { STRONG_PERCENT, WEAK_PERCENT } from "./topics.ts";

export interface Tally {
  correct: number;
  total: number;
  percentage: number;
}

type Marked = Placement & { isCorrect: boolean };

export function tally(marked: readonly { isCorrect: boolean }[]): Tally {
  const correct = marked.filter(({ isCorrect }) => isCorrect).length;
  return { correct, total: marked.length, percentage: percent(correct, marked.length) };
}

const LEAST_FOR_A_RATING = 3;

/** One lucky answer does not make an area strong. */
export const saysEnough = ({ total }: Tally): boolean => total >= LEAST_FOR_A_RATING;

function grouped<Value>(
  marked: readonly Marked[],
  titleOf: (question: Marked) => string,
  describe: (group: Marked[]) => Value,
): Record<string, Value> {
  const titles = [...new Set(marked.map(titleOf))].sort();
  return Object.fromEntries(
    titles.map((title) => [title, describe(marked.filter((each) => titleOf(each) === title))]),
  );
}

const areaTitle = ({ area }: Marked): string => AREA_TITLES[area];

export function tallyByArea(marked: readonly Marked[]): Record<string, Tally> {
  return grouped(marked, areaTitle, tally);
}

type CategoryTally = Tally & { skillTopics: Record<string, Tally> };
export type TopicTree = Record<string, Tally & { skillCategories: Record<string, CategoryTally> }>;

export function tallyByTopic(marked: readonly Marked[]): TopicTree {
  const describeCategory = (group: Marked[]): CategoryTally => ({
    ...tally(group),
    skillTopics: grouped(group, ({ skillTopic }) => skillTopic, tally),
  });
  return grouped(marked, areaTitle, (group) => ({
    ...tally(group),
    skillCategories: grouped(group, ({ skillCategory }) => skillCategory, describeCategory),
  }));
}

export function insightsFrom(marked: readonly Marked[]): {
  strengths: string[];
  weaknesses: string[];
} {
  const areas = Object.entries(tallyByArea(marked));
  const where = (test: (area: Tally) => boolean): string[] =>
    areas.filter(([, area]) => test(area)).map(([title]) => title);
  return {
    strengths: where((area) => saysEnough(area) && area.percentage >= STRONG_PERCENT),
    weaknesses: where(({ percentage }) => percentage < WEAK_PERCENT),
  };
}

export interface Comparison {
  isFirstAttempt: boolean;
  /** Percentage points above the quiz before. */
  improvement: number;
  isNewPersonalBest: boolean;
  bestScore: number;
  averageScore: number;
  previousAttempts: number;
}

/** `earlier` holds the percentages of the quizzes before this one, oldest first. */
export function compare(percentage: number, earlier: readonly number[]): Comparison {
  return {
    isFirstAttempt: earlier.length === 0,
    improvement: percentage - (earlier.at(-1) ?? percentage),
    isNewPersonalBest: earlier.length > 0 && percentage > best(earlier),
    bestScore: best([...earlier, percentage]),
    averageScore: average([...earlier, percentage]),
    previousAttempts: earlier.length,
  };
}

export const TRENDS = ["improving", "stable", "declining", "No data"] as const;
export type Trend = (typeof TRENDS)[number];

const TREND_QUIZZES = 6;
const TREND_POINTS = 5;

/** Sets the newer half of the latest quizzes against the older half. */
export function trendOf(percentages: readonly number[]): Trend {
  const recent = percentages.slice(-TREND_QUIZZES);
  const half = Math.floor(recent.length / 2);
  if (half === 0) return "No data";
  const change = average(recent.slice(-half)) - average(recent.slice(0, half));
  if (Math.abs(change) < TREND_POINTS) return "stable";
  return change > 0 ? "improving" : "declining";
}

/** The oral exam's two parts must both be passed, so the weaker one decides. */
export function weakerOf(main: Tally, reading: Tally | null): Tally {
  return reading && reading.percentage < main.percentage ? reading : main;
}

export type ScoreMessage = "excellent" | "good" | "keepStudying";

export function scoreMessageOf({ correct, total }: Tally): ScoreMessage {
  if (correct * 100 >= STRONG_PERCENT * total) return "excellent";
  return correct * 100 >= WEAK_PERCENT * total ? "good" : "keepStudying";
}
