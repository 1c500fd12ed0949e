import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { EXAM_RATIOS, isExam, type Preferences } from "#domain/quiz";
import { linkTo, queryFor } from "#web/platform";
import {
  Banner,
  Button,
  ButtonLink,
  Card,
  Failure,
  Loaded,
  Page,
  PageHeading,
  Scene,
} from "#web/ui";
import { useStartQuiz } from "../api.ts";
import { messages } from "../messages.ts";
import { speaker } from "../voice.ts";
import { Customize, type Composition } from "./customize.tsx";
import { Exams } from "./exams.tsx";
import { History } from "./history.tsx";
import styles from "./intro.module.css";
import { Topics } from "./topics.tsx";

const words = messages.intro;

export function Intro({ preferences }: { preferences: Preferences }): ReactElement {
  const overview = useQuery(queryFor("GET /quiz/overview"));
  const start = useStartQuiz();
  const [custom, setCustom] = useState<Composition>();
  const quizComposition = custom ?? {
    ...preferences.quizComposition,
    competencyRatios: EXAM_RATIOS,
  };
  const unfinishedId = overview.data?.unfinishedSessionId;

  return (
    <Page title={messages.title} width="reading">
      {unfinishedId && (
        <Banner
          tone="info"
          title={
            isExam(overview.data?.unfinishedType ?? "practice")
              ? words.examRunning
              : words.unfinished
          }
          action={
            <ButtonLink
              to={linkTo.quiz(unfinishedId)}
              size="small"
              onClick={() => speaker.unlock()}
            >
              {words.resume}
            </ButtonLink>
          }
        />
      )}
      <Card>
        <div className={styles.hero}>
          <Scene name="quiz" />
          <PageHeading title={messages.title} intro={words.text} />
        </div>
        <Loaded query={overview}>
          {({ available }) => (
            <Customize
              composition={quizComposition}
              available={available}
              instantGrading={preferences.uiPreferences.instantGrading}
              onChange={setCustom}
            />
          )}
        </Loaded>
        <Failure of={start} />
        <Button
          size="large"
          disabled={start.isPending}
          onClick={() => start.mutate({ quizType: "practice", quizComposition })}
        >
          {start.isPending ? words.generating : words.start}
        </Button>
      </Card>
      <Exams />
      <Topics />
      <History />
    </Page>
  );
}
