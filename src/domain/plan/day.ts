// Fits tasks into the minutes that she has left today.
import { clamp, sum } from "#domain/scoring";
import { doneToday } from "./done.ts";
import { skillMinutes } from "./pace.ts";
import type { Situation } from "./situation.ts";
import { CARDS_A_MINUTE, MINUTES, type Task } from "./tasks.ts";

export const minutesOf = (tasks: readonly Task[]): number =>
  sum(tasks.map(({ minutes }) => minutes));

export function repeats(task: Task, chosen: readonly Task[]): boolean {
  return chosen.some((other) =>
    task.kind === "skill" && other.kind === "skill"
      ? other.skillId === task.skillId && other.activity === task.activity
      : other === task,
  );
}

/** Adds options for as long as they fit. A skill that does not fit holds back those after it. */
export function filled(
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

export function cardTask({ cards }: Situation, minutes: number): Task[] {
  const count = Math.min(cards.due + cards.unseen, minutes * CARDS_A_MINUTE);
  if (count === 0 || minutes < MINUTES.leastCards) return [];
  return [{ kind: "cards", count, due: cards.due, minutes: Math.ceil(count / CARDS_A_MINUTE) }];
}

/** Cards lead every day but the first. After their turn they get only the time that is left over. */
export function dayOfTasks(
  situation: Situation,
  first: readonly Task[],
  options: readonly Task[],
): Task[] {
  const { done, minutesSpent } = doneToday(situation);
  const minutesLeft = situation.minutesPerDay - minutesSpent;
  const others = done.filter(({ kind }) => kind !== "cards");
  const isFirstDay = [...done, ...first].some(({ kind }) => kind === "diagnostic");
  const hadTurn = minutesOf(done) - minutesOf(others) >= MINUTES.leastCards;
  const share = situation.minutesPerDay - skillMinutes(situation.minutesPerDay);
  const room = Math.min(share, minutesLeft - minutesOf(first));
  const reserved = isFirstDay || hadTurn ? 0 : minutesOf(cardTask(situation, room));
  // Questions may borrow from the cards' share, or a near exam would leave no time for them.
  const borrowed = clamp(reserved - MINUTES.leastCards, 0, MINUTES.shortQuiz);
  const heldBack = hadTurn
    ? Math.max(0, share - minutesOf(done.filter(({ kind }) => kind !== "skill")))
    : reserved;
  const roomFor = ({ kind }: Task): number =>
    minutesLeft - (kind === "skill" ? heldBack : reserved - borrowed);
  const main = minutesLeft > 0 ? filled(first, options, roomFor, others) : first;
  const spare = minutesLeft - minutesOf(main);
  return reserved > 0
    ? [...cardTask(situation, Math.max(spare, MINUTES.leastCards)), ...main]
    : [...main, ...cardTask(situation, spare)];
}
