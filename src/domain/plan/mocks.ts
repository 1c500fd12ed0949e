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
export function mockDue(
  { skills, quizzes, answers }: StudyRecord,
  standings: readonly Standing[],
  { today, daysLeft }: { today: Day; daysLeft: number | null },
): Task | null {
  const isNear = daysLeft !== null && daysLeft <= NEAR_DAYS;
  const written = today - (quizzes.findLast(({ isMock }) => isMock)?.day ?? -Infinity);
  const practical = today - (skills.findLast(({ mockId }) => mockId !== null)?.day ?? -Infinity);
  if (written === 0 || practical === 0) return null;
  const gap = isNear ? DAYS_BETWEEN / 2 : DAYS_BETWEEN;
  if (written >= gap && (isNear || answers.length >= ANSWERS_FIRST))
    return { kind: "written-mock", minutes: MINUTES.writtenMock };
  const passed = standings.filter(({ overdue }) => overdue !== null).length;
  const hasCovered = passed >= SHARE_OF_SKILLS_FIRST * standings.length;
  return practical >= gap && (hasCovered || (daysLeft !== null && daysLeft <= NEAR_DAYS / 2))
    ? { kind: "skills-mock", minutes: MINUTES.skillsMock }
    : null;
}
