import type { Day } from "#domain/calendar";
import type { StudyRecord } from "#domain/readiness";
import type { Standing } from "./ladder.ts";
import { MINUTES, type Task } from "./tasks.ts";

/** With the exam this near, a mock is due whatever she has covered, and comes round twice as often. */
const NEAR_DAYS = 14;
const DAYS_BETWEEN = 14;
const ANSWERS_FIRST = 100;
const SHARE_OF_SKILLS_FIRST = 0.75;

/** A mock takes longer than most days allow, so it is offered beside the day's tasks. */
export function mocksDue(
  { skills, quizzes, answers }: StudyRecord,
  standings: readonly Standing[],
  { today, daysLeft }: { today: Day; daysLeft: number | null },
): Task[] {
  const isWithin = (days: number): boolean => daysLeft !== null && daysLeft <= days;
  const sinceWritten = today - (quizzes.findLast(({ isMock }) => isMock)?.day ?? -Infinity);
  const sinceSkills = today - (skills.findLast(({ mockId }) => mockId !== null)?.day ?? -Infinity);
  if (sinceWritten === 0 || sinceSkills === 0) return [];
  const gap = isWithin(NEAR_DAYS) ? DAYS_BETWEEN / 2 : DAYS_BETWEEN;
  const passed = standings.filter(({ overdue }) => overdue !== null).length;
  const due: Task[] = [];
  if (sinceWritten >= gap && (isWithin(NEAR_DAYS) || answers.length >= ANSWERS_FIRST))
    due.push({ kind: "written-mock", minutes: MINUTES.writtenMock });
  if (
    sinceSkills >= gap &&
    (isWithin(NEAR_DAYS / 2) || passed >= SHARE_OF_SKILLS_FIRST * standings.length)
  )
    due.push({ kind: "skills-mock", minutes: MINUTES.skillsMock });
  return due;
}
