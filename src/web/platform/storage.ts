import { useSyncExternalStore } from "react";

export interface Stored<Value> {
  get: () => Value;
  set: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

/** A private window or a full phone can refuse storage. The value then lasts until a reload. */
function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** A value that lasts as long as its scope does. One kept for the "page" is gone with a reload. */
export function stored<Value>(
  scope: "device" | "tab" | "page",
  name: string,
  initial: Value,
): Stored<Value> {
  const key = `bedside.${name}`;
  const storage = (): Storage | undefined =>
    scope === "page" ? undefined : window[scope === "device" ? "localStorage" : "sessionStorage"];
  const listeners = new Set<() => void>();
  const read = (): Value =>
    attempt(() => JSON.parse(storage()?.getItem(key) ?? "") as Value) ?? initial;
  let value = read();
  if (scope === "device" && !import.meta.env.SSR) {
    // Another tab changed it.
    window.addEventListener("storage", (event) => {
      if (event.key !== key) return;
      value = read();
      listeners.forEach((listener) => listener());
    });
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      attempt(() => storage()?.setItem(key, JSON.stringify(next)));
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<Value>({ subscribe, get }: Stored<Value>): Value {
  return useSyncExternalStore(subscribe, get, get);
}

/** Leaves nothing of this learner's work for the next person who uses the phone. */
export function clearTabStorage(): void {
  attempt(() => sessionStorage.clear());
}
