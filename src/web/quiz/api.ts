import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useNavigate } from "react-router";
import type { OpenQuestion, QuizSession, Reply, Sent } from "#contract";
import { withChanges, type PreferenceChanges, type Preferences } from "#domain/quiz";
import { quizChanges } from "#web/outbox";
import { api, hasStatus, linkTo, queryClient, queryFor, type CallQuery } from "#web/platform";
import { messages } from "./messages.ts";

export const TIMEOUT_MS = {
  generate: 60_000,
  question: 10_000,
  answer: 10_000,
  submit: 30_000,
  complete: 15_000,
};

/** `receivedAt` is by the device's clock, and is what `secondsLeft` counts down from. */
export type OpenSession = QuizSession & { receivedAt: number };

const received = (session: QuizSession): OpenSession => ({ ...session, receivedAt: Date.now() });

export function sessionQuery(sessionId: string): {
  queryKey: readonly unknown[];
  queryFn: () => Promise<OpenSession>;
} {
  const { queryKey, queryFn } = queryFor("GET /quiz/session/:sessionId", { params: { sessionId } });
  return {
    queryKey,
    async queryFn() {
      const session = await queryFn();
      if (session.isFinished) quizChanges.forget(quizChanges.unsentOf(sessionId));
      return received(session);
    },
  };
}

export const resultsQuery = (id: string): CallQuery<"GET /quiz/results/:id"> =>
  queryFor("GET /quiz/results/:id", { params: { id } });

export function questionQuery(
  sessionId: string,
  position: number,
): CallQuery<"GET /quiz/session/:sessionId/question"> & { staleTime: number } {
  const input = { params: { sessionId }, query: { position }, timeoutMs: TIMEOUT_MS.question };
  return { ...queryFor("GET /quiz/session/:sessionId/question", input), staleTime: Infinity };
}

export type QuizOrder = Sent<"POST /quiz/generate">["body"];
export type StartQuiz = UseMutationResult<string, Error, QuizOrder>;

/** A refusal says why, such as an exam that is still running. Any other failure gets `usual`. */
export const refusalOr = (error: Error, usual: string): string =>
  hasStatus(error, 409) ? error.message : usual;

/** Makes a quiz, ready to show with no further call, and gives its address. */
export async function prepareQuiz(body: QuizOrder): Promise<string> {
  const session = await api("POST /quiz/generate", { body, timeoutMs: TIMEOUT_MS.generate });
  const { sessionId, currentQuestion } = session;
  const first: { question: OpenQuestion } = { question: currentQuestion };
  queryClient.setQueryData(sessionQuery(sessionId).queryKey, received(session));
  queryClient.setQueryData(questionQuery(sessionId, 0).queryKey, first);
  return linkTo.quiz(sessionId);
}

/** Makes a quiz and opens it. */
export function useStartQuiz(): StartQuiz {
  const navigate = useNavigate();
  return useMutation({ mutationFn: prepareQuiz, onSuccess: (to) => void navigate(to) });
}

type PreferencesReply = Reply<"GET /quiz/preferences">;
const preferencesQuery = queryFor("GET /quiz/preferences", {
  fallback: messages.settings.notLoaded,
});

export const usePreferences = (): UseQueryResult<Preferences> =>
  useQuery({ ...preferencesQuery, select: ({ preferences }) => preferences });

export type SavePreferences = UseMutationResult<PreferencesReply, Error, PreferenceChanges>;

/** A switch moves at once, and moves back if the save fails. */
export function useSavePreferences(): SavePreferences {
  const { queryKey } = preferencesQuery;
  return useMutation({
    scope: { id: "quiz-preferences" },
    mutationFn: (body) =>
      api("PUT /quiz/preferences", { body, fallback: messages.settings.saveFailed }),
    onMutate(changes) {
      void queryClient.cancelQueries({ queryKey });
      const before = queryClient.getQueryData<PreferencesReply>(queryKey);
      if (before)
        queryClient.setQueryData(queryKey, {
          preferences: withChanges(before.preferences, changes),
        });
      return before;
    },
    onError(_error, _changes, before) {
      queryClient.setQueryData(queryKey, before);
      void queryClient.invalidateQueries({ queryKey });
    },
  });
}
