import { CalendarDays, Flame } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Link } from "react-router";
import type { SkillCard, Today } from "#contract";
import { MINUTES_PER_DAY, type Task } from "#domain/plan";
import { sum } from "#domain/scoring";
import { linkTo } from "#web/platform";
import { VendorNotes } from "#web/states";
import {
  Badge,
  Banner,
  Button,
  ButtonLink,
  Card,
  Disclosure,
  Mascot,
  Media,
  Note,
  Row,
  Stack,
} from "#web/ui";
import { GoalDialog } from "./goal-dialog.tsx";
import { messages } from "./messages.ts";
import styles from "./plan.module.css";
import { TaskRow } from "./task-row.tsx";

/** A long day stays a short list. The rest come up as these are done. */
const TASKS_SHOWN = 5;
const EXAM_DAY_PAGE = "exam-what-to-bring-and-rules";

interface TodayProps {
  today: Today;
  skills: readonly SkillCard[];
}

function Notices({
  today: { daysLeft, pace, goal, runningExamId },
  skills,
  isGoalNew,
}: TodayProps & { isGoalNew: boolean }): ReactElement {
  const resume = runningExamId && (
    <ButtonLink to={linkTo.quiz(runningExamId)} size="small">
      {messages.resume}
    </ButtonLink>
  );
  return (
    <>
      {resume && <Banner tone="warn" title={messages.running} action={resume} />}
      {daysLeft === 0 && (
        <Banner tone="info" title={messages.examDay}>
          <Link to={linkTo.document(EXAM_DAY_PAGE)}>{messages.whatToBring}</Link>
        </Banner>
      )}
      {daysLeft !== null && daysLeft < 0 && <Banner tone="info">{messages.datePassed}</Banner>}
      {pace && !pace.isEnough && (
        <Disclosure summary={messages.tooFew(goal.minutesPerDay)} open={isGoalNew}>
          <p>
            {pace.minutesNeeded > MINUTES_PER_DAY.most
              ? messages.tooLate
              : messages.needed(pace.minutesNeeded, skills.length)}{" "}
            {messages.inReach(pace.skillsInReach, skills.length, goal.minutesPerDay)}
          </p>
        </Disclosure>
      )}
    </>
  );
}

function Offer({
  label,
  tasks,
  skills,
}: {
  label: string;
  tasks: readonly Task[];
  skills: TodayProps["skills"];
}): ReactElement {
  return (
    <Stack gap={2}>
      <strong>{label}</strong>
      <ul>
        {tasks.map((task) => (
          <TaskRow key={task.kind} task={task} skills={skills} status="later" />
        ))}
      </ul>
    </Stack>
  );
}

function summaryOf({ toDo, daysLeft }: Today): string {
  const minutes = sum(toDo.map((task) => task.minutes));
  const parts = [
    minutes > 0 && messages.summary(minutes),
    daysLeft !== null && daysLeft > 0 && messages.daysLeft(daysLeft),
  ];
  return parts.filter(Boolean).join(" ");
}

function examNoteFor({ name, vendor, isOwnVendor }: NonNullable<Today["state"]>): string {
  return vendor === null || isOwnVendor
    ? messages.aboutExam(name)
    : messages.otherExam(name, vendor);
}

export function TodayCard({ today, skills }: TodayProps): ReactElement {
  const { goal, state, done, toDo, extra, mocks, streak } = today;
  const [isEditing, setIsEditing] = useState(false);
  // What follows from her choices is spelled out when she makes them, and is one line after that.
  const [isGoalNew, setIsGoalNew] = useState(false);
  return (
    <Card as="section" className={styles.today}>
      <div>
        <Row spread>
          <h2>{messages.title}</h2>
          {streak.current > 0 && (
            <Badge tone={streak.hasStudiedToday ? "warn" : "neutral"}>
              <Flame /> {messages.streak(streak.current)}
            </Badge>
          )}
        </Row>
        <Note>{summaryOf(today)}</Note>
      </div>
      <ol className={styles.tasks}>
        {done.slice(-TASKS_SHOWN).map((task, place) => (
          <TaskRow key={`done-${place}`} task={task} skills={skills} status="done" />
        ))}
        {toDo.slice(0, TASKS_SHOWN).map((task, place) => (
          <TaskRow
            key={JSON.stringify(task)}
            task={task}
            skills={skills}
            status={place === 0 ? "next" : "later"}
          />
        ))}
      </ol>
      {toDo.length === 0 && (
        <Media picture={<Mascot pose="cheer" size={64} />}>
          <strong>{messages.allDone}</strong>
        </Media>
      )}
      {mocks.length > 0 && <Offer label={messages.mockTime} tasks={mocks} skills={skills} />}
      {extra && toDo.length === 0 && (
        <Offer label={messages.extra} tasks={[extra]} skills={skills} />
      )}
      <Notices today={today} skills={skills} isGoalNew={isGoalNew} />
      {state && (!state.isOwnVendor || state.notes) && (
        <Disclosure summary={examNoteFor(state)} open={isGoalNew && !state.isOwnVendor}>
          <VendorNotes state={state} />
        </Disclosure>
      )}
      <Row>
        <Button
          variant={goal.isSet ? "quiet" : "secondary"}
          size="small"
          icon={CalendarDays}
          onClick={() => setIsEditing(true)}
        >
          {goal.isSet ? messages.goal.change : messages.goal.set}
        </Button>
      </Row>
      {isEditing && (
        <GoalDialog
          goal={goal}
          onClose={() => setIsEditing(false)}
          onSaved={() => setIsGoalNew(true)}
        />
      )}
    </Card>
  );
}
