// Readiness counts only unaided work, so a page says what looking something up means while it shows.
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";

type Rule = "closed" | (() => void);

const rules = new Set<Rule>();
const listeners = new Set<() => void>();

function impose(rule: Rule): () => void {
  rules.add(rule);
  listeners.forEach((listener) => listener());
  return () => {
    rules.delete(rule);
    listeners.forEach((listener) => listener());
  };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Takes Ask away, as in an exam. */
export function useWithoutHelp(isClosed = true): void {
  useEffect(() => (isClosed ? impose("closed") : undefined), [isClosed]);
}

export function useOnHelp(onHelp: () => void): void {
  const handle = useEffectEvent(onHelp);
  useEffect(() => impose(() => handle()), []);
}

export const useIsHelpClosed = (): boolean =>
  useSyncExternalStore(subscribe, () => rules.has("closed"));

/** She has looked something up. */
export function noteHelp(): void {
  for (const rule of rules) if (rule !== "closed") rule();
}
