import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState, type ReactElement } from "react";
import type { PackedQuestion } from "#contract";
import type { Letter } from "#domain/quiz";
import { percent } from "#domain/scoring";
import { UnsavedNotice } from "#web/outbox";
import { paths, saved } from "#web/platform";
import { useSession } from "#web/session";
import {
  Actions,
  Banner,
  Button,
  ButtonLink,
  Loaded,
  NoticePage,
  Outcome,
  Page,
  ProgressBar,
  Stack,
} from "#web/ui";
import { messages } from "../messages.ts";
import { MarkedOptions, OpenOptions } from "../options.tsx";
import styles from "../play/play.module.css";
import { usePackQuiz, type PackQuiz } from "./use-pack-quiz.ts";

const words = messages.pack;

interface QuestionProps extends Pick<PackQuiz, "answer" | "next"> {
  question: PackedQuestion;
  number: number;
  total: number;
  given: Letter | undefined;
}

function Question({ question, number, total, given, answer, next }: QuestionProps): ReactElement {
  const [chosen, setChosen] = useState<Letter>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, []);
  const isRight = given === question.correctAnswer;
  return (
    <Page title={words.title} width="reading">
      <Stack gap={2}>
        <h1 ref={heading} tabIndex={-1} className={styles.heading}>
          {messages.play.heading(number, total)}
        </h1>
        <ProgressBar
          value={percent(number - 1, total)}
          label={messages.play.answered(number - 1, total)}
        />
      </Stack>
      {given && (
        <Banner
          tone={isRight ? "good" : "warn"}
          title={isRight ? messages.play.right : messages.play.wrong}
        />
      )}
      {given ? (
        <MarkedOptions {...question} question={question} chosen={given} />
      ) : (
        <OpenOptions question={question} chosen={chosen} isLocked={false} onChoose={setChosen} />
      )}
      <div className={styles.dock}>
        <Button
          disabled={!given && !chosen}
          onClick={() => (given ? next() : chosen && answer(chosen))}
        >
          {given ? messages.play.next : messages.play.check}
        </Button>
      </div>
    </Page>
  );
}

function Quiz({ userId, pack }: { userId: string; pack: PackedQuestion[] }): ReactElement {
  const { sitting, start, answer, next } = usePackQuiz(userId, pack);
  if (!sitting) {
    return (
      <NoticePage pose="hello" title={words.title} text={words.intro}>
        <Button onClick={start}>{messages.intro.start}</Button>
      </NoticePage>
    );
  }
  const { id, questions, answers, position } = sitting;
  const question = questions[position];
  if (question)
    return (
      <Question
        key={`${id}.${position}`}
        number={position + 1}
        total={questions.length}
        given={answers[position]?.letter}
        {...{ question, answer, next }}
      />
    );
  const right = questions.filter(({ correctAnswer }, at) => correctAnswer === answers[at]?.letter);
  return (
    <Page title={words.title} width="reading">
      <Outcome
        grade="fair"
        subject={words.title}
        title={words.score(right.length, questions.length)}
        text={words.outro}
      >
        <Actions>
          <Button onClick={start}>{words.again}</Button>
          <ButtonLink to={paths.offline} variant="secondary">
            {words.back}
          </ButtonLink>
        </Actions>
      </Outcome>
      <UnsavedNotice />
    </Page>
  );
}

export function PackQuizPage(): ReactElement {
  const userId = useSession().user?._id ?? "";
  const query = useQuery({
    queryKey: ["pack", userId],
    queryFn: async () => (await saved("GET /offline/practice", { query: {} }))?.questions ?? [],
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(pack) =>
        pack.length > 0 ? (
          <Quiz key={userId} userId={userId} pack={pack} />
        ) : (
          <NoticePage title={words.none} text={words.noneText}>
            <ButtonLink to={paths.offline}>{words.back}</ButtonLink>
          </NoticePage>
        )
      }
    </Loaded>
  );
}
