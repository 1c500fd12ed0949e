// Readiness counts only unaided work, so the app notes when she looks something up.
import { useEffect } from "react";
import { stored, useStored } from "./storage.ts";

const lookedUpAt = stored("device", "lookedUpAt", 0);
const openedAt = stored<Record<string, number>>("tab", "openedAt", {});
const isClosed = stored("page", "isHelpClosed", false);

/** She has opened Ask, a word's meaning or some study material, in this tab or another. */
export function noteHelp(): void {
  lookedUpAt.set(Date.now());
}

export const hadHelpSince = (time: number): boolean => lookedUpAt.get() > time;

/** Notes that a question or a chat is in view. It is aided by any help from the first time on. */
export function useOpened(key: string): void {
  useEffect(() => {
    if (!(key in openedAt.get())) openedAt.set({ ...openedAt.get(), [key]: Date.now() });
  }, [key]);
}

export const hadHelpWith = (key: string): boolean => hadHelpSince(openedAt.get()[key] ?? Infinity);

/** Takes Ask away, as in an exam. */
export function useWithoutHelp(isWanted = true): void {
  useEffect(() => {
    isClosed.set(isWanted);
    return () => isClosed.set(false);
  }, [isWanted]);
}

export const useIsHelpClosed = (): boolean => useStored(isClosed);
