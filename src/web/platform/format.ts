import { messages } from "./messages.ts";

export function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? messages.minutes(minutes)
    : messages.hours(Math.floor(minutes / 60), minutes % 60);
}

/** As a stopwatch shows it: 3:07, or 1:03:07. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

export const formatPercent = (value: number): string => `${Math.round(value)}%`;

export const formatDate = (iso: string): string =>
  new Date(iso).toLocaleDateString(undefined, { dateStyle: "medium" });

export const formatDateTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A date with no time, such as 2027-03-14, which must not shift with the zone. */
export const formatDay = (
  date: string,
  parts: Intl.DateTimeFormatOptions = { month: "short", day: "numeric" },
): string => new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });
