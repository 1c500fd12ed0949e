import { stored, useStored } from "#web/platform";
import { noticeLapse } from "#web/session";

/** Work that waits on the device until the server has it, and goes only to the account that did it. */
export interface OwnedQueue<Item> {
  unsentOf: (userId: string | undefined) => Item[];
  /** An item with the id of a waiting one takes its place. */
  keep: (ownerId: string, item: Item) => void;
  /** It never fails: what cannot be sent stays for the next run. */
  send: (ownerId: string) => Promise<void>;
  discardOf: (userId: string) => void;
  useIsStuck: (userId: string | undefined) => boolean;
}

/** `deliver` may be given an item twice, so the server must count each id once. */
export function ownedQueue<Item extends { id: string }>(
  name: string,
  {
    batchSize,
    deliver,
  }: { batchSize: number; deliver: (items: Item[], ownerId: string) => Promise<unknown> },
): OwnedQueue<Item> {
  const waiting = stored<(Item & { ownerId: string })[]>("device", `${name}.unsent`, []);
  const hasFailed = stored("page", `${name}.failed`, false);
  const unsentOf = (userId: string | undefined): Item[] =>
    waiting.get().filter(({ ownerId }) => ownerId === userId);
  let lastRun = Promise.resolve();

  async function drain(ownerId: string): Promise<void> {
    for (let items; (items = unsentOf(ownerId).slice(0, batchSize)).length > 0;) {
      await deliver(items, ownerId);
      // Compared as text: one that she changed while it was on its way has to go again.
      const sent = new Set(items.map((item) => JSON.stringify(item)));
      waiting.set(waiting.get().filter((item) => !sent.has(JSON.stringify(item))));
      hasFailed.set(false);
    }
  }

  function send(ownerId: string): Promise<void> {
    lastRun = lastRun
      .then(() => drain(ownerId))
      .catch((error: unknown) => {
        noticeLapse(error);
        hasFailed.set(true);
      });
    return lastRun;
  }

  return {
    unsentOf,
    send,
    keep(ownerId, item) {
      waiting.set([...waiting.get().filter(({ id }) => id !== item.id), { ...item, ownerId }]);
      void send(ownerId);
    },
    discardOf: (userId) => waiting.set(waiting.get().filter(({ ownerId }) => ownerId !== userId)),
    useIsStuck(userId) {
      const isWaiting = useStored(waiting).some(({ ownerId }) => ownerId === userId);
      return useStored(hasFailed) && isWaiting;
    },
  };
}
