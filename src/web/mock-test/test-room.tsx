import { useLayoutEffect, useMemo, useState, type ReactElement } from "react";
import { replay, stepsBehind, type Move } from "#domain/simulation";
import { SkillHeading } from "#web/catalogue";
import { useWithoutHelp } from "#web/platform";
import { FullscreenButton, PatientRoom, type Lesson, type Play } from "#web/simulation";
import { Button, ConfirmDialog, Dialog, Note, Page, Row } from "#web/ui";
import { Countdown } from "./countdown.tsx";
import { messages } from "./messages.ts";
import { mockTest, type MockTest } from "./use-mock-test.ts";

function Corrections({
  lesson,
  play,
  onClose,
}: {
  lesson: Lesson;
  play: Play;
  onClose: () => void;
}): ReactElement {
  function redo(stepId: string): void {
    onClose();
    play.act({ type: "redo", stepId });
  }
  // In the order in which she did them, which gives nothing away.
  const steps = stepsBehind(play.state).flatMap((stepId) =>
    lesson.skill.steps.filter(({ id }) => id === stepId),
  );
  return (
    <Dialog title={messages.correct} onClose={onClose}>
      <Note>{steps.length > 0 ? messages.correctWhich : messages.nothingToCorrect}</Note>
      {steps.map(({ id, name }) => (
        <Button key={id} variant="secondary" onClick={() => redo(id)}>
          {name}
        </Button>
      ))}
    </Dialog>
  );
}

export function TestRoom({
  test,
  lessons,
}: {
  test: MockTest;
  lessons: Lesson[];
}): ReactElement | null {
  const [dialog, setDialog] = useState<"correct" | "next" | "leave">();
  const place = test.attempts.length - 1;
  const [attempt, lesson] = [test.attempts[place], lessons[place]];
  const skill = lesson?.skill;
  const state = useMemo(() => skill && attempt && replay(skill, attempt.actions), [skill, attempt]);
  useWithoutHelp();
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [place]);
  if (!attempt || !lesson || !state) return null;

  const play = { attempt, state, act: (move: Move) => mockTest.act(lessons, move) };
  const close = (): void => setDialog(undefined);
  const endTest = (): void => mockTest.end(lessons);
  const nextLabel = place === lessons.length - 1 ? messages.finish : messages.next;
  const controls = (
    <Row gap={1}>
      <Countdown startedAt={attempt.startedAt} onTimeUp={endTest} />
      <Button variant="quiet" size="small" onClick={() => setDialog("correct")}>
        {messages.correct}
      </Button>
      <Button variant="soft" size="small" onClick={() => setDialog("next")}>
        {nextLabel}
      </Button>
    </Row>
  );

  return (
    <Page title={messages.title}>
      <SkillHeading
        skill={lesson.skill}
        detail={messages.place(place + 1, lessons.length)}
        action={<FullscreenButton />}
      />
      <Note>{lesson.client.situation}</Note>
      <PatientRoom key={place} lesson={lesson} play={play} controls={controls} />
      <Button variant="quiet" onClick={() => setDialog("leave")}>
        {messages.leave}
      </Button>
      {dialog === "correct" && <Corrections lesson={lesson} play={play} onClose={close} />}
      {dialog === "next" && (
        <ConfirmDialog
          title={messages.nextTitle}
          confirmLabel={nextLabel}
          onConfirm={() => play.act({ type: "end" })}
          onClose={close}
        >
          {messages.nextText}
        </ConfirmDialog>
      )}
      {dialog === "leave" && (
        <ConfirmDialog
          title={messages.leave}
          confirmLabel={messages.leave}
          isDestructive
          onConfirm={endTest}
          onClose={close}
        >
          {messages.leaveText}
        </ConfirmDialog>
      )}
    </Page>
  );
}
