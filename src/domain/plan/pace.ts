// Works back from the exam date.
import { sum } from "#domain/scoring";
import { MINUTES_PER_DAY } from "./goal.ts";
import { backlogOf, type Standing } from "./ladder.ts";
import type { SkillTask } from "./tasks.ts";

/** The rest of her time is kept for cards and questions. */
const SKILLS_SHARE = 0.7;
const MINUTES_STEP = 5;

export interface Pace {
  isEnough: boolean;
  /** The least with which all the skill work fits, if she passes each task at the first try. */
  minutesNeeded: number;
  /** How many skills she will have passed in the simulation by then, at her own minutes. */
  skillsInReach: number;
}

export const skillMinutes = (minutesPerDay: number): number =>
  Math.floor(minutesPerDay * SKILLS_SHARE);

/** Tasks are not split, and a day takes at least one. */
function intoDays(tasks: readonly SkillTask[], minutesPerDay: number): SkillTask[][] {
  const days: SkillTask[][] = [];
  let left = 0;
  for (const task of tasks) {
    if (task.minutes > left) {
      days.push([]);
      left = skillMinutes(minutesPerDay);
    }
    days.at(-1)?.push(task);
    left -= task.minutes;
  }
  return days;
}

/** The day before the exam is kept free for a mock test, or for rest. */
const workingDays = (daysLeft: number): number => Math.max(1, daysLeft - 1);

export function paceFor(
  standings: readonly Standing[],
  minutesPerDay: number,
  daysLeft: number,
): Pace {
  const days = workingDays(daysLeft);
  const backlog = backlogOf(standings, false);
  const fits = (minutes: number): boolean => intoDays(backlog, minutes).length <= days;
  const evenly = sum(backlog.map(({ minutes }) => minutes)) / days / MINUTES_STEP;
  let minutesNeeded = Math.max(MINUTES_PER_DAY.least, Math.floor(evenly) * MINUTES_STEP);
  while (!fits(minutesNeeded)) minutesNeeded += MINUTES_STEP;
  const unreached = intoDays(backlogOf(standings, true), minutesPerDay).slice(days).flat();
  return {
    isEnough: fits(minutesPerDay),
    minutesNeeded,
    skillsInReach: standings.length - unreached.filter(({ goal }) => goal === "learn").length,
  };
}

/** The tasks that cannot wait, if the rest is to fit into the days after today. */
export function dueToday(
  backlog: readonly SkillTask[],
  minutesPerDay: number,
  daysLeft: number,
): SkillTask[] {
  const laterDays = intoDays(backlog.toReversed(), minutesPerDay).slice(
    0,
    workingDays(daysLeft) - 1,
  );
  return backlog.slice(0, backlog.length - laterDays.flat().length);
}
