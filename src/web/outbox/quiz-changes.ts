// A choice or flag waits on the device until the server has it, so a lost signal loses nothing.
import { noop } from "@tanstack/react-query";
import type { Answer, Flag, QuizSession } from "#contract";
import { api, hasStatus, queryClient, stored, useStored } from "#web/platform";

export type Entry = QuizSession["answers"][number] & Pick<Answer, "isAided">;
export type Change = ({ type: "choice" } & Entry) | ({ type: "flag"; position: number } & Flag);

const waiting = stored<(Change & { sessionId: string })[]>("device", "quiz.unsent", []);

export const unsentOf = (sessionId: string, all = waiting.get()): Change[] =>
  all.filter((change) => change.sessionId === sessionId);

export const useUnsent = (sessionId: string): Change[] => unsentOf(sessionId, useStored(waiting));

export function keep(sessionId: string, change: Change): void {
  const isReplaced = (old: Change & { sessionId: string }): boolean =>
    old.sessionId === sessionId && old.type === change.type && old.position === change.position;
  waiting.set([...waiting.get().filter((old) => !isReplaced(old)), { ...change, sessionId }]);
}

/** Compared as text, because another tab's write replaces every object. */
export function forget(changes: readonly Change[]): void {
  const gone = changes.map((change) => JSON.stringify(change));
  waiting.set(waiting.get().filter((change) => !gone.includes(JSON.stringify(change))));
}

export const toAnswer = ({ questionId, selectedAnswer, timeSpent, isAided }: Entry): Answer => ({
  questionId,
  selectedAnswer,
  timeSpent,
  isAided,
});

function send(sessionId: string, change: Change): Promise<unknown> {
  const params = { sessionId };
  if (change.type === "choice")
    return api("PUT /quiz/session/:sessionId/choice", { params, body: toAnswer(change) });
  const body = { questionId: change.questionId, isFlagged: change.isFlagged };
  return api("PUT /quiz/session/:sessionId/flag", { params, body });
}

/** `onAnswered` hears of each change before it leaves the queue. */
type Listener = (change: Change, wasTaken: boolean) => Promise<void>;

async function drain(sessionId: string, onAnswered: Listener): Promise<void> {
  for (const change of unsentOf(sessionId)) {
    try {
      await send(sessionId, change);
      await onAnswered(change, true);
    } catch (error) {
      // Another tab made this answer final, or the quiz is over.
      if (!hasStatus(error, 409)) throw error;
      await onAnswered(change, false);
    }
    forget([change]);
  }
}

let lastRun: Promise<unknown> = Promise.resolve();

/** Oldest first, until one cannot get through. Runs take turns, so no old choice lands last. */
export function sendUnsent(sessionId: string, onAnswered: Listener): Promise<void> {
  const run = lastRun.then(() => drain(sessionId, onAnswered));
  lastRun = run.catch(noop);
  return run;
}

/** For quizzes whose page she has left. Another account's are refused, and wait for their owner. */
export function resendQuizChanges(): void {
  for (const sessionId of new Set(waiting.get().map((change) => change.sessionId))) {
    sendUnsent(sessionId, () =>
      queryClient.invalidateQueries({ queryKey: ["GET /quiz/session/:sessionId"] }),
    ).catch(noop);
  }
}
