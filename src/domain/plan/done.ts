import { isExam, isFullQuiz, placementOf } from "#domain/quiz";
import type { QuizTry } from "#domain/readiness";
import { sum } from "#domain/scoring";
import type { Situation } from "./situation.ts";
import { CARDS_A_MINUTE, MINUTES, skillTask, type Task } from "./tasks.ts";

function quizTask({ outline, record }: Situation, quiz: QuizTry): Task {
  if (isExam(quiz.quizType)) return { kind: "written-mock", minutes: Math.ceil(quiz.seconds / 60) };
  const topicId = quiz.topicId ?? "";
  const title = placementOf(outline, topicId)?.skillTopic;
  if (title) return { kind: "topic", topicId, title, minutes: MINUTES.topic };
  const isFirst = quiz === record.quizzes.find(({ quizType }) => isFullQuiz(quizType));
  return { kind: isFirst ? "diagnostic" : "quiz", minutes: MINUTES.shortQuiz };
}

/** Whatever she did today counts, in the plan or not. A skill is done only once it is passed. */
export function doneToday(situation: Situation): { done: Task[]; minutesSpent: number } {
  const { skills, record, cards, today } = situation;
  const isToday = ({ day }: { day: number }): boolean => day === today;
  const [tries, quizzes, cardDays] = [
    record.skills.filter(isToday),
    record.quizzes.filter(isToday),
    cards.days.filter(isToday),
  ];
  const passes = tries
    .filter(({ verdict }) => verdict.passed)
    .flatMap(({ skillId, activity, isUnaided }) => {
      const skill = skills.find(({ id }) => id === skillId);
      const goal = activity === "chat" ? "recall" : "learn";
      return skill ? skillTask(skill, activity, isUnaided ? "prove" : goal) : [];
    });
  const done: Task[] = [
    ...quizzes.map((quiz) => quizTask(situation, quiz)),
    ...passes,
    ...cardDays.map(({ reviews }): Task => ({
      kind: "cards",
      count: reviews,
      due: 0,
      minutes: Math.floor(reviews / CARDS_A_MINUTE),
    })),
  ];
  const clocked = sum([...tries, ...quizzes, ...cardDays].map(({ seconds }) => seconds)) / 60;
  return {
    done,
    minutesSpent: Math.max(Math.floor(clocked), sum(done.map(({ minutes }) => minutes))),
  };
}
