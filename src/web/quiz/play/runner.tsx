import { useEffect, useRef, useState, type ReactElement } from "react";
import { isExam, type Preferences } from "#domain/quiz";
import { percent } from "#domain/scoring";
import { useOpened, useWithoutHelp } from "#web/platform";
import { Banner, ErrorBanner, Loading, Page, ProgressBar, Row, Stack } from "#web/ui";
import type { OpenSession } from "../api.ts";
import { messages } from "../messages.ts";
import { Countdown, Stopwatch, TimeWarning } from "./clocks.tsx";
import { CurrentQuestion } from "./current-question.tsx";
import { ExamControls } from "./exam-controls.tsx";
import styles from "./play.module.css";
import { PracticeControls } from "./practice-controls.tsx";
import { useAnswerSheet, type AnswerSheet } from "./use-answer-sheet.ts";
import { usePreloading } from "./use-preloading.ts";
import { SUBMISSION_STEPS, useSubmission } from "./use-submission.ts";

const words = messages.play;

/** The first question with no answer, or else the last one, where Submit is. */
function resumeAt({ entries }: AnswerSheet, total: number): number {
  let position = 0;
  while (entries.has(position) && position < total - 1) position += 1;
  return position;
}

interface RunnerProps {
  session: OpenSession;
  display: Preferences["uiPreferences"];
}

export function Runner({ session, display }: RunnerProps): ReactElement {
  const { sessionId, quizType, totalQuestions: total } = session;
  const isTimed = isExam(quizType);
  const sheet = useAnswerSheet(session);
  const { submit, step, hasFailed } = useSubmission(sessionId, display.instantGrading && !isTimed);
  const [position, setPosition] = useState(() => resumeAt(sheet, total));
  const heading = useRef<HTMLHeadingElement>(null);
  usePreloading(sessionId, total, position);
  useWithoutHelp(isTimed);
  useOpened(`${sessionId}.${position}`);
  const isTimeUp = session.secondsLeft === 0;
  useEffect(() => {
    if (isTimeUp) submit();
  }, [isTimeUp, submit]);

  function goTo(next: number): void {
    setPosition(next);
    sheet.check.reset();
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  if (step) {
    const detail = words.step(SUBMISSION_STEPS.indexOf(step) + 1, SUBMISSION_STEPS.length);
    return <Loading label={words.submitting[step]} detail={detail} />;
  }
  const answered = sheet.entries.size;
  const Controls = isTimed ? ExamControls : PracticeControls;
  return (
    <Page title={messages.types[quizType]} width="reading">
      <Stack gap={2}>
        <Row spread>
          <h1 ref={heading} tabIndex={-1} className={styles.heading}>
            {words.heading(position + 1, total)}
          </h1>
          {isTimed && <Countdown session={session} />}
          {!isTimed && display.showTimer && <Stopwatch read={sheet.secondsSpent} />}
        </Row>
        {display.showProgress && (
          <ProgressBar value={percent(answered, total)} label={words.answered(answered, total)} />
        )}
      </Stack>
      {isTimed && <TimeWarning session={session} />}
      {sheet.isBehind && <Banner tone="warn">{isTimed ? words.behindInExam : words.behind}</Banner>}
      <CurrentQuestion key={position} session={session} position={position} sheet={sheet} />
      <div className={styles.dock}>
        {sheet.check.isError && !sheet.entries.get(position)?.feedback && (
          <ErrorBanner>{sheet.check.error.message}</ErrorBanner>
        )}
        {hasFailed && <ErrorBanner>{words.submitFailed}</ErrorBanner>}
        <Controls
          {...{ sheet, position, total, display }}
          onMove={goTo}
          onSubmit={() => submit()}
        />
      </div>
    </Page>
  );
}
