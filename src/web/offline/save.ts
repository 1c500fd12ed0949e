import type { Call, Reply, User } from "#contract";
import { cardReviews, sentReviews } from "#web/outbox";
import {
  fillShelf,
  freshReply,
  installWorker,
  savedState,
  timeZone,
  urlOf,
  type CallArgs,
} from "#web/platform";

const DAY_MS = 86_400_000;
const TIMEOUT_MS = 120_000;

type Entry = [url: string, reply: unknown];

/** Asks the server, and never the copy that is about to be replaced. */
async function fetched<C extends Call>(call: C, ...args: CallArgs<C>): Promise<[string, Reply<C>]> {
  return [urlOf(call, args[0]), await freshReply(call, { ...args[0], timeoutMs: TIMEOUT_MS })];
}

async function saveLibrary(): Promise<void> {
  const [[, { skills, documents }], ...others] = await Promise.all([
    fetched("GET /offline/library"),
    fetched("GET /skills"),
    fetched("GET /knowledge/contents"),
    fetched("GET /glossary"),
    fetched("GET /resources"),
    fetched("GET /resources/states"),
  ]);
  await fillShelf("library", [
    ...others,
    ...skills.map((lesson): Entry => [
      urlOf("GET /skills/:id", { params: { id: lesson.skill.id } }),
      lesson,
    ]),
    ...documents.map((document): Entry => [
      urlOf("GET /knowledge/documents/:id", { params: { id: document.id } }),
      document,
    ]),
  ]);
}

async function savePersonal(ownerId: string): Promise<void> {
  await cardReviews.send(ownerId);
  const known = sentReviews.get().length;
  const here = { query: { timeZone: timeZone() } };
  const parts = await Promise.all([
    fetched("GET /offline/practice", here),
    fetched("GET /flashcards/decks", here),
    fetched("GET /progress/summary"),
  ]);
  // Last, so that a change of account in another tab cannot mix two people's things.
  const session = await fetched("GET /oauth/verify");
  if (session[1].user._id !== ownerId) throw new Error("Someone else has signed in");
  await fillShelf("personal", [...parts, session]);
  sentReviews.set(sentReviews.get().slice(known));
}

export async function saveForOffline({ _id: ownerId }: User): Promise<void> {
  await Promise.all([installWorker(), saveLibrary(), savePersonal(ownerId)]);
  savedState.set({ ownerId, libraryAt: Date.now(), personalAt: Date.now() });
  // Without this, a phone that is short of space may clear it. A refusal changes nothing.
  void navigator.storage.persist().catch(() => false);
}

/** Her own part once a day, and the library once a week, so that it costs little data. */
export async function keepSavedFresh({ _id: ownerId }: User): Promise<void> {
  for (const [part, days, save] of [
    ["personalAt", 1, () => savePersonal(ownerId)],
    ["libraryAt", 7, saveLibrary],
  ] as const) {
    const before = savedState.get();
    if (before?.ownerId !== ownerId || Date.now() - before[part] < days * DAY_MS) continue;
    await save();
    if (savedState.get()) savedState.set({ ...before, [part]: Date.now() });
  }
}
