import { useEffect, useMemo } from "react";
import type { Sent } from "#contract";
import { api, refresh, stored, useStored, type Stored } from "#web/platform";
import { noticeLapse, useSession } from "#web/session";
import { cardReviews, offlineQuizzes } from "./queues.ts";
import { resendQuizChanges } from "./quiz-changes.ts";

const CALL = "POST /progress/skill/:skillId/patient-sim";
const RETRY_EVERY_MS = 30_000;

/** A finished simulation that the server does not have yet. */
export interface Unsent {
  /** Null for a guest's attempt, which goes to whoever signs in next in this tab. */
  ownerId: string | null;
  skillId: string;
  body: Sent<typeof CALL>["body"] & { attemptId: string };
  hasFailed?: boolean;
}

const guestBox = stored<Unsent[]>("tab", "outbox", []);
// On the device, so that a pass made on the bus outlives the tab and a log-out.
const ownedBox = stored<Unsent[]>("device", "outbox", []);
const inFlight = new Set<string>();

function keepOnly(box: Stored<Unsent[]>, test: (attempt: Unsent) => boolean): void {
  box.set(box.get().filter(test));
}

function remove(attemptId: string): void {
  for (const box of [guestBox, ownedBox]) keepOnly(box, ({ body }) => body.attemptId !== attemptId);
}

export function handIn(attempt: Unsent): void {
  const box = attempt.ownerId === null ? guestBox : ownedBox;
  remove(attempt.body.attemptId);
  box.set([...box.get(), attempt]);
}

export function discardUnsentOf(userId: string): void {
  keepOnly(ownedBox, ({ ownerId }) => ownerId !== userId);
  for (const queue of [cardReviews, offlineQuizzes]) queue.discardOf(userId);
}

/** The server counts an attempt id once, so sending it again is always safe. */
async function send(attempt: Unsent, ownerId: string): Promise<void> {
  const { skillId, body } = attempt;
  if (inFlight.has(body.attemptId)) return;
  inFlight.add(body.attemptId);
  try {
    await api(CALL, { params: { skillId }, body: { ...body, ownerId } });
    remove(body.attemptId);
    void refresh("GET /progress", "GET /plan");
  } catch (error) {
    noticeLapse(error);
    handIn({ ...attempt, ownerId, hasFailed: true });
  } finally {
    inFlight.delete(body.attemptId);
  }
}

function useUnsent(): Unsent[] {
  const [ofGuest, owned] = [useStored(guestBox), useStored(ownedBox)];
  return useMemo(() => [...ofGuest, ...owned], [ofGuest, owned]);
}

export function resendFor(userId: string): void {
  for (const attempt of ownedBox.get()) if (attempt.ownerId === userId) void send(attempt, userId);
  for (const queue of [cardReviews, offlineQuizzes]) void queue.send(userId);
}

/** Mounted once. Sends what is waiting whenever its owner is signed in. */
export function useOutboxDelivery(): void {
  const userId = useSession().user?._id;
  const unsent = useUnsent();

  useEffect(() => {
    if (!userId) return undefined;
    const resend = (): void => {
      resendFor(userId);
      resendQuizChanges();
    };
    resend();
    const timer = setInterval(resend, RETRY_EVERY_MS);
    window.addEventListener("online", resend);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", resend);
    };
  }, [userId]);

  useEffect(() => {
    if (!userId) return;
    for (const attempt of unsent) {
      if ((attempt.ownerId ?? userId) === userId && !attempt.hasFailed) void send(attempt, userId);
    }
  }, [userId, unsent]);
}

export function useSaveState(...attemptIds: string[]): "saved" | "waiting" | "failed" {
  const unsent = useUnsent().filter(({ body }) => attemptIds.includes(body.attemptId));
  if (unsent.length === 0) return "saved";
  return unsent.some(({ hasFailed }) => hasFailed) ? "failed" : "waiting";
}

export function useHasFailedSaves(userId: string | undefined): boolean {
  const hasAttempt = useUnsent().some(({ ownerId, hasFailed }) => hasFailed && ownerId === userId);
  return [hasAttempt, cardReviews.useIsStuck(userId), offlineQuizzes.useIsStuck(userId)].includes(
    true,
  );
}
