/** On the global object, because the script that asks is built apart from the app. */
const shared = globalThis as { earlyReplies?: Map<string, Promise<Response | undefined>> };
const WAIT_MS = 4000;

/** Does nothing if the app has begun to ask for itself, since the answers would only go stale. */
export function askEarly(urls: readonly string[]): void {
  const init = { headers: { accept: "application/json" }, signal: AbortSignal.timeout(WAIT_MS) };
  shared.earlyReplies ??= new Map(
    urls.map((url) => [url, fetch(url, init).catch(() => undefined)]),
  );
}

/** Each is given once. */
export function takeEarlyReply(url: string): Promise<Response | undefined> | undefined {
  shared.earlyReplies ??= new Map();
  const reply = shared.earlyReplies.get(url);
  shared.earlyReplies.delete(url);
  return reply;
}
