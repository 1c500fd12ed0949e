import { tzOffset } from "@date-fns/tz";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** Study after a late shift still belongs to the day before. Clocks have changed by this hour. */
const ROLLOVER_HOUR = 4;

/** A date where the learner is, as a count of days from 1 January 1970. */
export type Day = number;

/** A moment in epoch milliseconds, and where it was. */
export interface Moment {
  at: number;
  timeZone: string;
}

const wallTime = ({ at, timeZone }: Moment): number =>
  at + Math.round(tzOffset(timeZone, new Date(at)) * MINUTE_MS);

/** The moment, moved so that its date in UTC is her study day. */
export const studyTime = (moment: Moment): number =>
  wallTime(moment) - ROLLOVER_HOUR * 60 * MINUTE_MS;

export const dayOf = (time: number): Day => Math.floor(time / DAY_MS);
export const startOf = (day: Day): number => day * DAY_MS;

export const studyDay = (moment: Moment): Day => dayOf(studyTime(moment));

/** The date on her calendar, which turns at midnight. */
export const calendarDay = (moment: Moment): Day => dayOf(wallTime(moment));

export const isoDate = (day: Day): string => new Date(startOf(day)).toISOString().slice(0, 10);
export const dayFromIso = (date: string): Day => dayOf(Date.parse(date));

export const daysFrom = (first: Day, count: number): Day[] =>
  Array.from({ length: count }, (_, offset) => first + offset);

/** The zone's one true spelling, or undefined if there is no such zone. */
export function canonicalZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
