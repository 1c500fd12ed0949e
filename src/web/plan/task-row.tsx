import { useMutation } from "@tanstack/react-query";
import { Check, ClipboardCheck, Compass, Layers, ListChecks, Target, Timer } from "lucide-react";
import { Suspense, useState, type ReactElement } from "react";
import { useNavigate } from "react-router";
import type { SkillCard } from "#contract";
import { SHORT_QUIZ_QUESTIONS, type SkillTask, type Task } from "#domain/plan";
import { codeOf, lazyPage, linkTo, paths } from "#web/platform";
import type { QuizOrder } from "#web/quiz";
import { Button, Failure, IconTile, ItemArt, Note } from "#web/ui";
import { messages } from "./messages.ts";
import styles from "./plan.module.css";

const quizCode = (): Promise<typeof import("#web/quiz")> => import("#web/quiz");
const Briefing = lazyPage<"Briefing", { type: "mock"; onClose: () => void }>(quizCode, "Briefing");

const words = messages.task;
const ICONS = {
  cards: Layers,
  topic: Target,
  diagnostic: Compass,
  quiz: ListChecks,
  "written-mock": Timer,
  "skills-mock": ClipboardCheck,
};

function wordsFor(task: Task, skills: readonly SkillCard[]): { title: string; reason: string } {
  if (task.kind === "cards")
    return { title: words.cards(task.count), reason: words.cardsDue(task.due) };
  if (task.kind === "topic") return { title: task.title, reason: words.topic };
  if (task.kind !== "skill") return words[task.kind];
  const { skillId, activity, goal, missed } = task;
  const title = skills.find(({ id }) => id === skillId)?.shortTitle ?? skillId;
  const reason = missed
    ? `${words.missed(missed.name, missed.misses)} ${words.goals[goal]}`
    : words.goals[goal];
  return { title: words.skill(title, activity), reason };
}

const linkToSkill = ({ skillId, activity, goal }: SkillTask): string =>
  goal === "prove" || goal === "refresh"
    ? linkTo.unaidedSimulation(skillId)
    : linkTo[activity](skillId);

function quizFor(task: Task): QuizOrder {
  if (task.kind === "topic") return { quizType: "drill", topicId: task.topicId };
  const level = task.kind === "diagnostic" ? { preferredDifficulty: "intermediate" as const } : {};
  return { questionCount: SHORT_QUIZ_QUESTIONS, difficultySettings: level };
}

interface TaskRowProps {
  task: Task;
  skills: readonly SkillCard[];
  status: "done" | "next" | "later";
}

export function TaskRow({ task, skills, status }: TaskRowProps): ReactElement {
  const navigate = useNavigate();
  const quiz = useMutation({
    mutationFn: async (order: QuizOrder) => (await codeOf(quizCode)).prepareQuiz(order),
    onSuccess: (to) => void navigate(to),
  });
  const [isBriefing, setIsBriefing] = useState(false);
  const { title, reason } = wordsFor(task, skills);

  function start(): void {
    if (task.kind === "skill") void navigate(linkToSkill(task));
    else if (task.kind === "cards") void navigate(linkTo.studyCards({ count: String(task.count) }));
    else if (task.kind === "skills-mock") void navigate(paths.mockTest);
    else if (task.kind === "written-mock") setIsBriefing(true);
    else quiz.mutate(quizFor(task));
  }

  if (status === "done") {
    return (
      <li className={styles.done}>
        <Check role="img" aria-label={words.done} /> {title}
      </li>
    );
  }
  return (
    <li className={styles.task} data-next={status === "next"}>
      {task.kind === "skill" ? (
        <ItemArt kind="skills" id={task.skillId} size={48} />
      ) : (
        <IconTile icon={ICONS[task.kind]} />
      )}
      <div>
        <h3>{title}</h3>
        <Note>
          {reason} <span className={styles.minutes}>{words.minutes(task.minutes)}</span>
        </Note>
      </div>
      <Button
        variant={status === "next" ? "primary" : "soft"}
        size={status === "next" ? undefined : "small"}
        aria-label={words.startNamed(title)}
        disabled={quiz.isPending}
        onClick={start}
      >
        {words.start}
      </Button>
      <Failure of={quiz} />
      <Suspense>
        {isBriefing && <Briefing type="mock" onClose={() => setIsBriefing(false)} />}
      </Suspense>
    </li>
  );
}
