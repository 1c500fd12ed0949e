// Replies that are kept on the phone, and stand in for the server when it cannot be reached.
import { useSyncExternalStore } from "react";
import { stored } from "./storage.ts";

/** What is personal is apart, so that it can go when she does. */
export type Shelf = "library" | "personal";
const cacheOf = (shelf: Shelf): string => `bedside-${shelf}`;

export interface SavedState {
  ownerId: string;
  libraryAt: number;
  personalAt: number;
}

export const savedState = stored<SavedState | null>("device", "offline", null);

/** Her zone may change on the way, and a saved reply is better than none. */
const keyOf = (url: string): string => url.replace(/\?timeZone=[^&]*$/, "");

export async function savedReply(url: string): Promise<unknown> {
  if (!savedState.get()) return undefined;
  return (await caches.match(keyOf(url)).catch(() => undefined))?.json();
}

export async function replaceSaved(shelf: Shelf, url: string, reply: unknown): Promise<void> {
  const cache = await caches.open(cacheOf(shelf));
  if (savedState.get()) await cache.put(keyOf(url), new Response(JSON.stringify(reply)));
}

/** Replaces all that the shelf holds. The old goes last, so a failure part way leaves it usable. */
export async function fillShelf(
  shelf: Shelf,
  replies: readonly [url: string, reply: unknown][],
): Promise<void> {
  const cache = await caches.open(cacheOf(shelf));
  await Promise.all(
    replies.map(([url, reply]) => cache.put(keyOf(url), new Response(JSON.stringify(reply)))),
  );
  const kept = new Set(replies.map(([url]) => new URL(keyOf(url), location.href).href));
  for (const old of await cache.keys()) if (!kept.has(old.url)) await cache.delete(old);
}

export async function forgetSaved(): Promise<void> {
  if (!savedState.get()) return;
  savedState.set(null);
  await Promise.all(
    (["personal", "library"] as const).map((shelf) => caches.delete(cacheOf(shelf))),
  );
}

function onConnectionChange(listener: () => void): () => void {
  const names = ["online", "offline"];
  names.forEach((name) => window.addEventListener(name, listener));
  return () => names.forEach((name) => window.removeEventListener(name, listener));
}

export const useIsOffline = (): boolean =>
  useSyncExternalStore(
    onConnectionChange,
    () => !navigator.onLine,
    () => false,
  );
