import { expect, test } from "vitest";
import { calendarDay, canonicalZone, dayFromIso, isoDate, streakOf, studyDay } from "./index.ts";

const on = (local, timeZone) => ({ at: Date.parse(local), timeZone });

test.each([
  ["2027-07-01T03:59:00-07:00", "America/Los_Angeles", "2027-06-30", "2027-07-01"],
  ["2027-07-01T04:00:00-07:00", "America/Los_Angeles", "2027-07-01", "2027-07-01"],
  ["2027-07-01T23:30:00-07:00", "America/Los_Angeles", "2027-07-01", "2027-07-01"],
  ["2027-07-01T04:00:00+05:45", "Asia/Kathmandu", "2027-07-01", "2027-07-01"],
  ["2027-07-01T03:59:00-02:30", "America/St_Johns", "2027-06-30", "2027-07-01"],
  ["2027-07-01T05:00:00+10:00", "Pacific/Guam", "2027-07-01", "2027-07-01"],
  ["2027-07-01T00:10:00Z", "UTC", "2027-06-30", "2027-07-01"],
])("%s in %s is study day %s, on calendar day %s", (local, zone, study, calendar) => {
  expect(isoDate(studyDay(on(local, zone)))).toBe(study);
  expect(calendarDay(on(local, zone))).toBe(dayFromIso(calendar));
});

test.each([
  ["2027-03-13T04:00:00-05:00", "2027-03-14T04:00:00-04:00", 23],
  ["2027-11-06T04:00:00-04:00", "2027-11-07T04:00:00-05:00", 25],
])("the study day from %s to %s has %i hours, and turns once", (from, to, hours) => {
  const dayAt = (at) => studyDay({ at, timeZone: "America/New_York" });
  const [start, end] = [Date.parse(from), Date.parse(to)];
  const quarters = Array.from({ length: hours * 4 }, (_, n) => dayAt(start + n * 900_000));
  expect(end - start).toBe(hours * 3_600_000);
  expect(new Set([...quarters, dayAt(end - 1)])).toEqual(new Set([dayAt(start - 1) + 1]));
  expect(dayAt(end)).toBe(dayAt(start) + 1);
});

test.each([
  { days: [], current: 0, longest: 0, hasStudiedToday: false },
  { days: [10, 9, 9, 8], current: 3, longest: 3, hasStudiedToday: true },
  { days: [8, 9], current: 2, longest: 2, hasStudiedToday: false },
  { days: [5, 6, 7, 8], current: 0, longest: 4, hasStudiedToday: false },
  { days: [1, 2, 3, 10], current: 1, longest: 3, hasStudiedToday: true },
])("on day 10, studying on $days is a streak of $current", ({ days, ...streak }) => {
  expect(streakOf(days, 10)).toEqual(streak);
});

test("a zone is known by any case, and a made-up one is not", () => {
  expect(canonicalZone("america/new_york")).toBe("America/New_York");
  expect(canonicalZone("Mars/Olympus")).toBeUndefined();
});
