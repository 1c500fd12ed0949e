import { isFullQuiz } from "#domain/quiz";
import { sum } from "#domain/scoring";
import { doneToday } from "./done.ts";
import { backlogOf, standingsOf, type Standing } from "./ladder.ts";
import { mockDue } from "./mocks.ts";
import { optionsFor } from "./options.ts";
import { dueToday, paceFor, skillMinutes, type Pace } from "./pace.ts";
import type { Situation } from "./situation.ts";
import { CARDS_A_MINUTE, MINUTES, type SkillTask, type Task } from "./tasks.ts";

export type { CardDay, Situation } from "./situation.ts";

export interface Plan {
  done: Task[];
  toDo: Task[];
  /** For when the day's tasks are done and she still has time. */
  extra: Task | null;
  mock: Task | null;
  /** Null with no exam ahead. */
  pace: Pace | null;
}

const minutesOf = (tasks: readonly Task[]): number => sum(tasks.map(({ minutes }) => minutes));

function repeats(task: Task, chosen: readonly Task[]): boolean {
  return chosen.some((other) =>
    task.kind === "skill" && other.kind === "skill"
      ? other.skillId === task.skillId && other.activity === task.activity
      : other === task,
  );
}

/** Adds options for as long as they fit. A skill that does not fit holds back those after it. */
function filled(
  first: readonly Task[],
  options: readonly Task[],
  roomFor: (task: Task) => number,
  done: readonly Task[],
): Task[] {
  const chosen = [...first];
  let hasSkippedSkill = false;
  for (const task of options) {
    if (repeats(task, [...done, ...chosen]) || (hasSkippedSkill && task.kind === "skill")) continue;
    const isOnlyTask = chosen.length === 0 && done.length === 0;
    if (isOnlyTask || minutesOf(chosen) + task.minutes <= roomFor(task)) chosen.push(task);
    else hasSkippedSkill ||= task.kind === "skill";
  }
  return chosen;
}

function cardTask({ cards }: Situation, minutes: number): Task[] {
  const count = Math.min(cards.due + cards.unseen, minutes * CARDS_A_MINUTE);
  if (count === 0 || minutes < MINUTES.leastCards) return [];
  return [{ kind: "cards", count, due: cards.due, minutes: Math.ceil(count / CARDS_A_MINUTE) }];
}

/** What the exam date makes urgent. With too few minutes, that is as many new skills as fit. */
function pressing(
  situation: Situation,
  backlog: readonly SkillTask[],
  pace: Pace | null,
  done: readonly Task[],
): Task[] {
  const { minutesPerDay, daysLeft } = situation;
  if (!pace || daysLeft === null) return [];
  if (pace.isEnough) return dueToday(backlog, minutesPerDay, daysLeft);
  const passed = done.filter(({ kind }) => kind === "skill");
  return filled([], backlog, () => skillMinutes(minutesPerDay) - minutesOf(passed), passed);
}

function withMissedStep(task: Task, standings: readonly Standing[]): Task {
  if (task.kind !== "skill") return task;
  return {
    ...task,
    missed: standings.find(({ skill }) => skill.id === task.skillId)?.mend?.missed,
  };
}

/** Cards get a share of every day but the first, and whatever time the other tasks leave. */
function dayOfTasks(
  situation: Situation,
  first: readonly Task[],
  options: readonly Task[],
): Task[] {
  const { done, minutesSpent } = doneToday(situation);
  const minutesLeft = situation.minutesPerDay - minutesSpent;
  const others = done.filter(({ kind }) => kind !== "cards");
  const isFirstDay = [...done, ...first].some(({ kind }) => kind === "diagnostic");
  const share = situation.minutesPerDay - skillMinutes(situation.minutesPerDay);
  const owed = isFirstDay ? 0 : share - (minutesOf(done) - minutesOf(others));
  const reserved = minutesOf(cardTask(situation, Math.min(owed, minutesLeft)));
  // Questions may borrow from the cards' share, or a near exam would leave no time for them.
  const borrowed = Math.min(Math.max(reserved - MINUTES.leastCards, 0), MINUTES.shortQuiz);
  const roomFor = ({ kind }: Task): number =>
    minutesLeft - reserved + (kind === "skill" ? 0 : borrowed);
  const main = minutesLeft > 0 ? filled(first, options, roomFor, others) : first;
  const spare = minutesLeft - minutesOf(main);
  return reserved > 0
    ? [...cardTask(situation, Math.max(spare, MINUTES.leastCards)), ...main]
    : [...main, ...cardTask(situation, spare)];
}

/** It is drawn afresh from her record each time, so there is no stored plan to fall behind on. */
export function planFor(situation: Situation): Plan {
  const { skills, record, today, daysLeft, minutesPerDay } = situation;
  const { done } = doneToday(situation);
  if (daysLeft === 0) {
    // Nothing new on the day itself.
    const toDo = done.length > 0 ? [] : cardTask(situation, MINUTES.leastCards);
    return { done, toDo, extra: null, mock: null, pace: null };
  }
  const standings = standingsOf(skills, record.skills, today);
  const pace = daysLeft === null ? null : paceFor(standings, minutesPerDay, daysLeft);
  const backlog = backlogOf(standings, pace?.isEnough === false);
  const needsCheck = !record.quizzes.some(({ quizType }) => isFullQuiz(quizType));
  const check: Task[] = needsCheck ? [{ kind: "diagnostic", minutes: MINUTES.shortQuiz }] : [];
  const options = optionsFor(situation, standings, backlog).filter(
    ({ kind }) => !(needsCheck && kind === "quiz"),
  );
  const toDo = dayOfTasks(
    situation,
    [...check, ...pressing(situation, backlog, pace, done)],
    options,
  );
  const extra = options.find((task) => !repeats(task, [...done, ...toDo]));
  return {
    done,
    toDo: toDo.map((task) => withMissedStep(task, standings)),
    extra: extra ? withMissedStep(extra, standings) : null,
    mock: needsCheck ? null : mockDue(record, standings, situation),
    pace,
  };
}
