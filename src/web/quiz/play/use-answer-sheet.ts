import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { OpenQuestion, QuizSession } from "#contract";
import type { Letter } from "#domain/quiz";
import { sum } from "#domain/scoring";
import { quizChanges, type Change, type Entry } from "#web/outbox";
import { api, hadHelpWith, hasStatus } from "#web/platform";
import { TIMEOUT_MS } from "../api.ts";
import { noteSaved, reloadSession, sendUnsent, withChange } from "./sync.ts";
import { useStopwatch } from "./use-stopwatch.ts";

const RETRY_MS = 10_000;

export interface AnswerSheet {
  /** By position. */
  entries: ReadonlyMap<number, Entry>;
  flagged: readonly number[];
  /** A choice could not be sent, and is only on this device for now. */
  isBehind: boolean;
  secondsSpent: () => number;
  choose: (question: OpenQuestion, letter: Letter) => void;
  flag: (question: OpenQuestion, isFlagged: boolean) => void;
  /** Makes one answer final, and gets its feedback. */
  check: UseMutationResult<unknown, Error, Entry>;
}

export function useAnswerSheet(saved: QuizSession): AnswerSheet {
  const { sessionId } = saved;
  const stopwatch = useStopwatch();
  const unsent = quizChanges.useUnsent(sessionId);
  const { answers, flagged } = unsent.reduce(withChange, saved);
  const entries = new Map(answers.map((entry) => [entry.position, entry]));
  const [hasFailed, setHasFailed] = useState(false);

  const { mutate: sync } = useMutation({
    mutationFn: () => sendUnsent(sessionId),
    onSettled: (_reply, error) => setHasFailed(error !== null),
  });
  useEffect(() => {
    const retry = (): void => sync();
    // Another tab has sent what was waiting, so the server is now ahead of this one.
    const catchUp = (): void => void reloadSession(sessionId);
    retry();
    const timer = setInterval(retry, RETRY_MS);
    window.addEventListener("online", retry);
    window.addEventListener("storage", catchUp);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", retry);
      window.removeEventListener("storage", catchUp);
    };
  }, [sync, sessionId]);

  const check = useMutation({
    async mutationFn(entry: Entry) {
      const body = { sessionId, ...quizChanges.toAnswer(entry) };
      const timeoutMs = TIMEOUT_MS.answer;
      const { feedback } = await api("POST /quiz/session/answer", { body, timeoutMs });
      await noteSaved(sessionId, { ...entry, type: "choice", feedback });
    },
    onError: (error) => hasStatus(error, 409) && reloadSession(sessionId),
  });

  function change(made: Change): void {
    quizChanges.keep(sessionId, made);
    sync();
  }

  return {
    entries,
    flagged,
    check,
    isBehind: hasFailed && unsent.length > 0,
    secondsSpent: () => sum(answers.map(({ timeSpent }) => timeSpent)) + stopwatch.read(),
    choose({ position, questionId }, selectedAnswer) {
      const timeSpent = (entries.get(position)?.timeSpent ?? 0) + stopwatch.lap();
      const isAided = hadHelpWith(`${sessionId}.${position}`);
      change({ type: "choice", position, questionId, selectedAnswer, timeSpent, isAided });
    },
    flag: ({ position, questionId }, isFlagged) =>
      change({ type: "flag", position, questionId, isFlagged }),
  };
}
