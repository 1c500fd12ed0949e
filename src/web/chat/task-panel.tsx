import { useState, type ReactElement } from "react";
import type { Skill } from "#domain/catalogue";
import { completedObjectives } from "#domain/chat";
import { Badge, Checklist, Disclosure, Segmented } from "#web/ui";
import { Glossed } from "#web/words";
import styles from "./chat.module.css";
import { messages } from "./messages.ts";

const words = messages.tasks;
const VIEWS = [
  { value: "broad", label: words.broad },
  { value: "specific", label: words.specific },
] as const;

export function TaskPanel({
  skill,
  completedSteps,
}: {
  skill: Skill;
  completedSteps: string[];
}): ReactElement {
  const [view, setView] = useState<"broad" | "specific">("specific");
  const objectivesDone = completedObjectives(skill, completedSteps);
  const tasks =
    view === "broad"
      ? skill.objectives.map(({ text }) => ({
          id: text,
          label: text,
          isDone: objectivesDone.includes(text),
        }))
      : skill.steps.map(({ id, does }) => ({
          id,
          label: <Glossed>{does}</Glossed>,
          isDone: completedSteps.includes(id),
        }));
  const doneCount = tasks.filter(({ isDone }) => isDone).length;
  const summary = (
    <>
      {words.title} <Badge tone="brand">{words.count(doneCount, tasks.length)}</Badge>
    </>
  );

  return (
    <aside className={styles.tasks} aria-label={words.title}>
      <Disclosure summary={summary} open={matchMedia("(width >= 56rem)").matches}>
        <Segmented label={words.view} value={view} options={VIEWS} onChange={setView} />
        <Checklist items={tasks} />
      </Disclosure>
    </aside>
  );
}
