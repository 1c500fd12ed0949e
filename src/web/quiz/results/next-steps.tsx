import type { ReactElement } from "react";
import type { QuizReview } from "#contract";
import { isRetriable } from "#domain/quiz";
import { paths } from "#web/platform";
import { Actions, Button, ButtonLink, ErrorBanner } from "#web/ui";
import { refusalOr, useStartQuiz } from "../api.ts";
import { messages } from "../messages.ts";
import { RetakeButton } from "../retake-button.tsx";

const words = messages.results;

export function NextSteps({ review }: { review: QuizReview }): ReactElement {
  const { sessionId: retakeOf, questions } = review;
  const start = useStartQuiz();
  const mistakes = questions.filter(
    (question) => isRetriable(question) && question.since !== "retired",
  ).length;
  return (
    <>
      {start.isError && <ErrorBanner>{refusalOr(start.error, words.retakeFailed)}</ErrorBanner>}
      {mistakes > 0 && (
        <Button
          disabled={start.isPending}
          onClick={() => start.mutate({ quizType: "mistakes", retakeOf })}
        >
          {words.retryMistakes(mistakes)}
        </Button>
      )}
      <Actions>
        <ButtonLink to={paths.quiz} variant={mistakes > 0 ? "secondary" : "primary"}>
          {words.newQuiz}
        </ButtonLink>
        <RetakeButton quiz={review} start={start} variant="secondary">
          {words.retake}
        </RetakeButton>
        <ButtonLink to={paths.home} variant="secondary">
          {words.backToToday}
        </ButtonLink>
      </Actions>
    </>
  );
}
