// A rating waits on the device until the server has it, so the next card never waits for the network.
import type { CardReview } from "#contract";
import { api, refresh, stored, useStored } from "#web/platform";
import { noticeLapse } from "#web/session";

export type UnsentReview = Required<CardReview>;

const BATCH = 100;
const waiting = stored<(UnsentReview & { ownerId: string })[]>("device", "cards.unsent", []);
const hasFailed = stored("tab", "cards.failed", false);

export const unsentOf = (userId: string | undefined): UnsentReview[] =>
  waiting.get().filter(({ ownerId }) => ownerId === userId);

export function useAreStuck(userId: string | undefined): boolean {
  const isWaiting = useStored(waiting).some(({ ownerId }) => ownerId === userId);
  return useStored(hasFailed) && isWaiting;
}

export function discardOf(userId: string): void {
  waiting.set(waiting.get().filter(({ ownerId }) => ownerId !== userId));
}

async function drain(ownerId: string): Promise<void> {
  if (unsentOf(ownerId).length === 0) return;
  for (let reviews; (reviews = unsentOf(ownerId).slice(0, BATCH)).length > 0;) {
    await api("POST /flashcards/reviews", { body: { ownerId, reviews } });
    // One that she took back while it was on its way has to go again.
    const sent = new Map(reviews.map(({ id, isUndone }) => [id, isUndone]));
    waiting.set(waiting.get().filter(({ id, isUndone }) => sent.get(id) !== isUndone));
  }
  hasFailed.set(false);
  void refresh("GET /flashcards/decks", "GET /plan");
}

let lastRun = Promise.resolve();

/** It never fails: what cannot be sent stays for the next run. */
export function send(ownerId: string): Promise<void> {
  lastRun = lastRun
    .then(() => drain(ownerId))
    .catch((error: unknown) => {
      noticeLapse(error);
      hasFailed.set(true);
    });
  return lastRun;
}

/** A review with the id of a waiting one takes its place. */
export function keep(ownerId: string, review: UnsentReview): void {
  waiting.set([...waiting.get().filter(({ id }) => id !== review.id), { ...review, ownerId }]);
  void send(ownerId);
}
