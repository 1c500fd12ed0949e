import { isFullQuiz } from "#domain/quiz";
import { MOCK_TEST } from "#domain/simulation";
import { cardTask, dayOfTasks, filled, minutesOf, repeats } from "./day.ts";
import { doneToday } from "./done.ts";
import { backlogOf, fadingOf, standingsOf, type Standing } from "./ladder.ts";
import { mocksDue } from "./mocks.ts";
import { optionsFor } from "./options.ts";
import { dueToday, paceFor, skillMinutes, type Pace } from "./pace.ts";
import type { Situation } from "./situation.ts";
import { MINUTES, type SkillTask, type Task } from "./tasks.ts";

export interface Plan {
  done: Task[];
  toDo: Task[];
  /** For when the day's tasks are done and she still has time. */
  extra: Task | null;
  mocks: Task[];
  /** Null with no exam ahead. */
  pace: Pace | null;
}

const MOST_DAYS_WITHOUT_A_QUIZ = 5;

/** What the exam date makes urgent. With too few minutes, that is as many new skills as fit. */
function pressing(situation: Situation, backlog: readonly SkillTask[], pace: Pace | null): Task[] {
  const { minutesPerDay, daysLeft, record, today } = situation;
  const { done, minutesSpent } = doneToday(situation);
  // Once her time is used up, the days to come take up the rest.
  const isSpent = minutesSpent >= minutesPerDay;
  if (!pace || daysLeft === null || isSpent) return [];
  if (pace.isEnough) return dueToday(backlog, minutesPerDay, daysLeft);
  const knewWashing = record.skills.some(
    ({ skillId, day, verdict }) =>
      skillId === MOCK_TEST.firstSkillId && day < today && verdict.passed,
  );
  // A return to hand washing comes on top of the day's new skills.
  const passed = done.filter(
    (task) => task.kind === "skill" && !(knewWashing && task.skillId === MOCK_TEST.firstSkillId),
  );
  return filled([], backlog, () => skillMinutes(minutesPerDay) - minutesOf(passed), passed);
}

/** However near the exam, hand washing comes back on time, and the written test is not dropped. */
function essential(
  situation: Situation,
  standings: readonly Standing[],
  options: readonly Task[],
): Task[] {
  const { record, today } = situation;
  const lastQuiz = record.quizzes.findLast(({ quizType }) => isFullQuiz(quizType));
  const washing = fadingOf(standings).filter(({ skillId }) => skillId === MOCK_TEST.firstSkillId);
  const isQuizDue = today - (lastQuiz?.day ?? today) >= MOST_DAYS_WITHOUT_A_QUIZ;
  const hadOne = doneToday(situation).done.some(
    (task) => task.kind === "skill" && task.skillId === MOCK_TEST.firstSkillId,
  );
  if (washing.length > 0) return lastQuiz?.day === today ? [] : washing;
  return isQuizDue && !hadOne ? options.filter(({ kind }) => kind === "quiz") : [];
}

function withMissedStep(task: Task, standings: readonly Standing[]): Task {
  if (task.kind !== "skill") return task;
  return {
    ...task,
    missed: standings.find(({ skill }) => skill.id === task.skillId)?.mend?.missed,
  };
}

/** It is drawn afresh from her record each time, so there is no stored plan to fall behind on. */
export function planFor(situation: Situation): Plan {
  const { skills, record, today, daysLeft, minutesPerDay } = situation;
  const { done } = doneToday(situation);
  if (daysLeft === 0) {
    // Nothing new on the day itself.
    const toDo = done.length > 0 ? [] : cardTask(situation, MINUTES.leastCards);
    return { done, toDo, extra: null, mocks: [], pace: null };
  }
  const standings = standingsOf(skills, record.skills, today);
  const pace = daysLeft === null ? null : paceFor(standings, minutesPerDay, daysLeft);
  const active = standings.filter(({ isResting }) => !isResting);
  const backlog = backlogOf(active, pace?.isEnough === false);
  const needsCheck = !record.quizzes.some(({ quizType }) => isFullQuiz(quizType));
  const options = optionsFor(situation, active, backlog).filter(
    ({ kind }) => !(needsCheck && kind === "quiz"),
  );
  const urgent = pressing(situation, backlog, pace);
  const ahead: Task[] = needsCheck ? [{ kind: "diagnostic", minutes: MINUTES.shortQuiz }] : [];
  if (urgent.length > 0)
    ahead.push(...essential(situation, active, options).filter((task) => !repeats(task, urgent)));
  const toDo = dayOfTasks(situation, [...ahead, ...urgent], options);
  const extra = options.find((task) => !repeats(task, [...done, ...toDo]));
  return {
    done,
    toDo: toDo.map((task) => withMissedStep(task, standings)),
    extra: extra ? withMissedStep(extra, standings) : null,
    mocks: needsCheck ? [] : mocksDue(record, standings, situation),
    pace,
  };
}
