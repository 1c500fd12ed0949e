import type { Day } from "#domain/calendar";
import type { Skill } from "#domain/catalogue";
import type { Outline } from "#domain/quiz";
import type { StudyRecord } from "#domain/readiness";

export interface CardDay {
  day: Day;
  reviews: number;
  seconds: number;
}

/** Everything that a plan is drawn from. */
export interface Situation {
  skills: readonly Skill[];
  outline: Outline;
  record: StudyRecord;
  cards: { due: number; unseen: number; days: readonly CardDay[] };
  today: Day;
  /** Null with no exam date, or with one that has gone by. */
  daysLeft: number | null;
  minutesPerDay: number;
}
