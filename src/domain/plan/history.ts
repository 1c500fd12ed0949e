import { daysFrom, isoDate, streakOf, type Day, type Streak } from "#domain/calendar";
import { groupBy } from "#domain/lists";
import { completionOf } from "#domain/progress";
import type { SkillTry } from "#domain/readiness";
import { average, sum } from "#domain/scoring";

const DAYS_SHOWN = 28;

export interface History {
  streak: Streak;
  /** Oldest first. `progress` is her overall share of the skills at the end of that day. */
  days: { date: string; minutes: number; progress: number }[];
}

export function historyOf(
  {
    studied,
    tries,
    skillIds,
  }: {
    studied: readonly { day: Day; seconds: number }[];
    tries: readonly SkillTry[];
    skillIds: readonly string[];
  },
  today: Day,
): History {
  const bySkill = groupBy(tries, ({ skillId }) => skillId);
  const shareOn = (last: Day, skillId: string): number =>
    completionOf((bySkill.get(skillId) ?? []).filter(({ day }) => day <= last));
  return {
    streak: streakOf(
      studied.map(({ day }) => day),
      today,
    ),
    days: daysFrom(today - DAYS_SHOWN + 1, DAYS_SHOWN).map((day) => ({
      date: isoDate(day),
      minutes: Math.ceil(
        sum(studied.filter((each) => each.day === day).map(({ seconds }) => seconds)) / 60,
      ),
      progress: average(skillIds.map((skillId) => shareOn(day, skillId))),
    })),
  };
}
