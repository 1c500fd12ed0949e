export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** A whole percentage, and 0 when there is nothing to count. */
export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((100 * part) / whole);
}

export function average(values: readonly number[]): number {
  return values.length === 0 ? 0 : Math.round(sum(values) / values.length);
}

export function best(values: readonly number[]): number {
  return values.reduce((highest, value) => Math.max(highest, value), 0);
}

export const BANDS = ["excellent", "good", "satisfactory", "needsImprovement", "poor"] as const;
export type Band = (typeof BANDS)[number];

/** The rubric shared by step assessments and quiz results. */
export function bandOf(score: number): Band {
  if (score >= 90) return "excellent";
  if (score >= 80) return "good";
  if (score >= 70) return "satisfactory";
  if (score >= 60) return "needsImprovement";
  return "poor";
}
