import type { Goal, Today } from "#contract";
import { calendarDay, dayFromIso, studyDay, studyTime, type Day } from "#domain/calendar";
import { countWaiting } from "#domain/cards";
import { historyOf, MINUTES_PER_DAY, planFor } from "#domain/plan";
import { skillsReadiness, writtenReadiness } from "#domain/readiness";
import { stateExam } from "#domain/resources";
import type { Content } from "#server/content";
import { reviewsByDay, type CardStudy } from "#server/flashcards";
import { MINUTE, Refusal, type Clock, type Database } from "#server/platform";
import { finishOverdue, runningExam } from "#server/quiz";
import { recordOf, timeStudied } from "./record.ts";

export interface Planner {
  today(userId: string, timeZone: string): Promise<Today>;
  setGoal(userId: string, goal: Goal): Promise<void>;
}

const NO_GOAL: Goal = { examDate: null, state: null, minutesPerDay: MINUTES_PER_DAY.usual };

/** Looking up a zone is slow, and every zone's day turns on a quarter of an hour. */
function dayFinder(timeZone: string): (at: number) => Day {
  const known = new Map<number, Day>();
  return (at) => {
    const quarter = Math.floor(at / (15 * MINUTE));
    const day = known.get(quarter) ?? studyDay({ at, timeZone });
    known.set(quarter, day);
    return day;
  };
}

export function createPlanner(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  cards: CardStudy;
}): Planner {
  const { db, clock, content, cards } = deps;
  const skills = [...content.catalogue.skills.values()];
  const skillIds = skills.map(({ id }) => id);
  const { outline } = content.bank;

  async function goalOf(userId: string): Promise<Today["goal"]> {
    const goals = db.selectFrom("studyGoals").select(["examDate", "state", "minutesPerDay"]);
    const goal = await goals.where("userId", "=", userId).executeTakeFirst();
    return { ...(goal ?? NO_GOAL), isSet: goal !== undefined };
  }

  return {
    async today(userId, timeZone) {
      const now = clock.now();
      await finishOverdue(db, userId, now);
      const reader = { db, userId, now, dayAt: dayFinder(timeZone) };
      const today = reader.dayAt(now);
      const goal = await goalOf(userId);
      const record = await recordOf(reader);
      const cardDays = await reviewsByDay(db, userId);
      const daysLeft =
        goal.examDate === null
          ? null
          : dayFromIso(goal.examDate) - calendarDay({ at: now, timeZone });
      const state = content.states.find(({ code }) => code === goal.state);
      const plan = planFor({
        skills,
        outline,
        record,
        today,
        cards: {
          ...countWaiting(await cards.overview(userId, timeZone), studyTime({ at: now, timeZone })),
          days: cardDays,
        },
        daysLeft: daysLeft !== null && daysLeft >= 0 ? daysLeft : null,
        minutesPerDay: goal.minutesPerDay,
      });
      const studied = [...(await timeStudied(reader)), ...cardDays];
      return {
        ...plan,
        ...historyOf({ studied, tries: record.skills, skillIds }, today),
        goal,
        daysLeft,
        state: state ? stateExam(state, content.resources.vendors) : null,
        runningExamId: (await runningExam(db, userId))?.id ?? null,
        readiness: {
          written: writtenReadiness(record, outline, today),
          skills: skillsReadiness(record.skills, skillIds, today),
        },
      };
    },

    async setGoal(userId, goal) {
      if (goal.state !== null && !content.states.some(({ code }) => code === goal.state))
        throw new Refusal("invalid", "state must be a state's code, such as TX.", {
          field: "state",
        });
      await db
        .insertInto("studyGoals")
        .values({ userId, ...goal })
        .onConflict((row) => row.column("userId").doUpdateSet(goal))
        .execute();
    },
  };
}
