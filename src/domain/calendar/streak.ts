import type { Day } from "./days.ts";

export interface Streak {
  current: number;
  longest: number;
  hasStudiedToday: boolean;
}

/** A streak that reached yesterday stands until today is over. */
export function streakOf(studied: Iterable<Day>, today: Day): Streak {
  const runs = new Map<Day, number>();
  for (const day of [...new Set(studied)].sort((a, b) => a - b)) {
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  }
  return {
    current: runs.get(today) ?? runs.get(today - 1) ?? 0,
    longest: Math.max(0, ...runs.values()),
    hasStudiedToday: runs.has(today),
  };
}
