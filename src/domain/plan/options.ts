import type { Day } from "#domain/calendar";
import { isFullQuiz, topicPerformance, topicsToStudy, type QuizType } from "#domain/quiz";
import type { SkillTry } from "#domain/readiness";
import { fadingOf, mendingOf, type Standing } from "./ladder.ts";
import type { Situation } from "./situation.ts";
import { MINUTES, type SkillTask, type Task } from "./tasks.ts";

/** How many days may go by between two tasks of a kind. In a tie, the earlier kind leads. */
const EVERY_DAYS = { mend: 1, backlog: 1, fading: 1.5, topic: 2, quiz: 3 };
/** So that a kind that she has never tried does not outrank everything for good. */
const LONGEST_WAIT = 4;

function weakestTopics({ outline, record, today }: Situation): Task[] {
  const drilled = record.quizzes.filter(({ day }) => day === today).map(({ topicId }) => topicId);
  return topicsToStudy(topicPerformance(outline, record.answers), record.answers)
    .filter(({ topicId }) => !drilled.includes(topicId))
    .slice(0, 2)
    .map(({ topicId, skillTopic }) => ({
      kind: "topic",
      topicId,
      title: skillTopic,
      minutes: MINUTES.topic,
    }));
}

/** The last day on which she met a new rung, and the last on which she went back to a passed skill. */
function lastSkillDays(tries: readonly SkillTry[]): { backlog?: Day; fading?: Day } {
  const lastPass = new Map<string, Day>();
  const last: { backlog?: Day; fading?: Day } = {};
  for (const { skillId, day, verdict } of tries) {
    const isReturn = day - (lastPass.get(skillId) ?? day) > 2;
    last[isReturn ? "fading" : "backlog"] = day;
    if (verdict.passed) lastPass.set(skillId, day);
  }
  return last;
}

/**
 * Everything worth doing, best first. The kinds take turns, each by how long it has waited, so
 * that even ten minutes a day get round to all of them.
 */
export function optionsFor(
  situation: Situation,
  standings: readonly Standing[],
  backlog: readonly SkillTask[],
): Task[] {
  const { record, today } = situation;
  const lastQuiz = (test: (type: QuizType) => boolean): Day | undefined =>
    record.quizzes.findLast(({ quizType }) => test(quizType))?.day;
  // A try that she failed today has not used up its turn.
  const tries = record.skills.filter(({ day, verdict }) => day < today || verdict.passed);
  const skillDays = lastSkillDays(tries);
  const quiz: Task = { kind: "quiz", minutes: MINUTES.shortQuiz };
  const kinds: [kind: keyof typeof EVERY_DAYS, last: Day | undefined, tasks: readonly Task[]][] = [
    ["mend", tries.at(-1)?.day, mendingOf(standings)],
    ["backlog", skillDays.backlog, backlog],
    ["fading", skillDays.fading, fadingOf(standings)],
    ["topic", lastQuiz((type) => type === "drill"), weakestTopics(situation)],
    ["quiz", lastQuiz(isFullQuiz), lastQuiz(isFullQuiz) === today ? [] : [quiz]],
  ];
  return kinds
    .flatMap(([kind, last = -Infinity, tasks]) => {
      const urgency = Math.min(today - last, LONGEST_WAIT) / EVERY_DAYS[kind];
      // What she did today was that kind's first turn.
      return tasks.map((task, turn) => ({ task, turn: turn + Number(last === today), urgency }));
    })
    .sort((a, b) => a.turn - b.turn || b.urgency - a.urgency)
    .map(({ task }) => task);
}
