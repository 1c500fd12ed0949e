import { createElement, use, type ComponentType } from "react";
import { stored } from "./storage.ts";

const RELOAD_PAUSE_MS = 60_000;
const lastReload = stored("tab", "reloadedAt", 0);

/**
 * A new release renames the scripts, so a page left open may ask for one that is gone. One reload
 * fetches the new ones. If that does not help, the error page shows instead of a loop.
 */
function reloadOnce(error: unknown): Promise<never> {
  if (!navigator.onLine || Date.now() - lastReload.get() < RELOAD_PAUSE_MS) throw error;
  lastReload.set(Date.now());
  window.location.reload();
  return new Promise(() => undefined);
}

const fetches = new WeakMap<object, Promise<unknown>>();

/** Fetches a feature's code once. `load` must be the same function each time. */
export function codeOf<Feature>(load: () => Promise<Feature>): Promise<Feature> {
  const known = fetches.get(load) as Promise<Feature> | undefined;
  if (known) return known;
  const fetched = load().catch(reloadOnce);
  fetches.set(load, fetched);
  // With this mark React takes the value at once. Otherwise it shows a spinner, for 300 ms at least.
  fetched.then(
    (value) => void Object.assign(fetched, { status: "fulfilled", value }),
    () => undefined,
  );
  return fetched;
}

/** A component whose code is fetched when it is first shown. */
export function lazyPage<Name extends string, Props extends object = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<NoInfer<Props>>>>,
  name: Name,
): ComponentType<Props> {
  return function Lazy(props) {
    return createElement(use(codeOf(load))[name], props);
  };
}
