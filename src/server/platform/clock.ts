import { DAY_MS, MINUTE_MS } from "#domain/calendar";

export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

export const MINUTE = MINUTE_MS;
export const HOUR = 60 * MINUTE;
export const DAY = DAY_MS;

export function isoTime(epochMilliseconds: number): string {
  return new Date(epochMilliseconds).toISOString();
}
