import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Navigate, useSearchParams } from "react-router";
import type { Preferences } from "#domain/quiz";
import { hasStatus, isUnreachable, linkTo, paths, savedState, useStored } from "#web/platform";
import { ButtonLink, Loaded, NoticePage } from "#web/ui";
import { sessionQuery, usePreferences } from "./api.ts";
import { HistoryPage } from "./intro/history-page.tsx";
import { Intro } from "./intro/intro.tsx";
import { messages } from "./messages.ts";
import { Runner } from "./play/runner.tsx";

function OpenQuiz({
  sessionId,
  preferences,
}: {
  sessionId: string;
  preferences: Preferences;
}): ReactElement {
  // She may have gone on in another tab, or on another device.
  const query = useQuery({ ...sessionQuery(sessionId), refetchOnWindowFocus: true });
  if (hasStatus(query.error, 400, 404)) {
    return (
      <NoticePage title={messages.play.gone}>
        <ButtonLink to={paths.quiz}>{messages.play.back}</ButtonLink>
      </NoticePage>
    );
  }
  return (
    <Loaded query={query}>
      {(session) =>
        session.isFinished ? (
          <Navigate to={linkTo.quizResults(sessionId)} replace />
        ) : (
          <Runner session={session} display={preferences.uiPreferences} />
        )
      }
    </Loaded>
  );
}

export function QuizPage(): ReactElement {
  const [address] = useSearchParams();
  const sessionId = address.get("session");
  const query = usePreferences();
  const hasPack = useStored(savedState) !== null;
  if (hasPack && !sessionId && isUnreachable(query.error))
    return <Navigate to={paths.offlineQuiz} replace />;
  if (address.get("view") === "history") return <HistoryPage />;
  return (
    <Loaded query={query}>
      {(preferences) =>
        sessionId ? (
          <OpenQuiz key={sessionId} sessionId={sessionId} preferences={preferences} />
        ) : (
          <Intro preferences={preferences} />
        )
      }
    </Loaded>
  );
}
