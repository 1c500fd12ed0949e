import type { Call, ErrorReply, Reply, Sent } from "#contract";
import { takeEarlyReply } from "./early-replies.ts";
import { messages } from "./messages.ts";
import { replaceSaved, savedReply } from "./saved.ts";

const DEFAULT_TIMEOUT_MS = 15_000;
/** With one bar of signal, a saved copy is better than a long wait. */
export const WITH_A_COPY_MS = 4000;
const DOWNLOAD_TIMEOUT_MS = 120_000;
const FILE_NAME = /filename="?([^"]+)"?(?:; filename\*=UTF-8''(.+))?/;

/** A failed call. Its message is fit to show. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** The HTTP status, or why no answer came. */
  readonly status: number | "offline" | "timeout";

  constructor(status: ApiError["status"], message: string) {
    super(message);
    this.status = status;
  }
}

export function hasStatus(error: unknown, ...statuses: ApiError["status"][]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** A 200 that fails is a Wi-Fi sign-in page, answering in the server's place. */
export const isUnreachable = (error: unknown): boolean =>
  hasStatus(error, "offline", "timeout", 200, 502, 503, 504);

type Values = Record<string, string | number | undefined>;
interface Parts {
  params?: Values;
  query?: Values;
  body?: unknown;
  timeoutMs?: number;
  /** What to say of a failure that comes with no message from the server. */
  fallback?: string;
}
type Options = Pick<Parts, "timeoutMs" | "fallback">;

export type CallInput<C extends Call> = Sent<C> & Options;
export type CallArgs<C extends Call> = keyof Sent<C> extends never
  ? [options?: Options]
  : [input: CallInput<C>];

export function urlOf(call: Call, { params = {}, query = {} }: Parts = {}): string {
  const [, path = ""] = call.split(" ");
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ""),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/api${filled}${given.length > 0 ? "?" : ""}${search.toString()}`;
}

/** `read` runs within the time-out, since a body can stall too. */
async function send<Result>(
  call: Call,
  parts: Parts,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  const [method] = call.split(" ");
  const { body } = parts;
  const signal = AbortSignal.timeout(parts.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  try {
    const url = urlOf(call, parts);
    const response =
      (await takeEarlyReply(url)) ??
      (await fetch(url, {
        method,
        signal,
        headers: {
          accept: "application/json",
          "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
        },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }));
    return await read(response);
  } catch {
    throw signal.aborted
      ? new ApiError("timeout", messages.timedOut)
      : new ApiError("offline", messages.offline);
  }
}

/** A proxy or a Wi-Fi sign-in page may answer in the server's place, and not in JSON. */
function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function refusal(status: number, text: string, fallback = messages.unexpected(status)): ApiError {
  const message = (parseOrNothing(text) as Partial<ErrorReply> | undefined)?.message;
  return new ApiError(status, message ?? fallback);
}

/** Asks the server, and takes no saved copy in its place. */
export async function freshReply<C extends Call>(call: C, input: Parts): Promise<Reply<C>> {
  const { status, text } = await send(call, input, async (response) => ({
    status: response.status,
    text: await response.text(),
  }));
  const reply = parseOrNothing(text);
  if (status < 300 && reply) return reply as Reply<C>;
  throw refusal(status, text, input.fallback);
}

/** The copy on this phone, if she has saved one. */
export async function saved<C extends Call>(
  call: C,
  ...[input]: CallArgs<C>
): Promise<Reply<C> | undefined> {
  return call.startsWith("GET")
    ? ((await savedReply(urlOf(call, input))) as Reply<C> | undefined)
    : undefined;
}

/** Makes one call of the contract: `api("GET /skills/:id", { params: { id } })`. */
export async function api<C extends Call>(call: C, ...args: CallArgs<C>): Promise<Reply<C>> {
  const copy = await saved(call, ...args);
  try {
    const reply = await freshReply(call, {
      ...(copy && { timeoutMs: WITH_A_COPY_MS }),
      ...args[0],
    });
    // Progress that is a day old would look to her like lost work.
    if (copy && call === "GET /progress/summary")
      await replaceSaved("personal", urlOf(call), reply).catch(console.warn);
    return reply;
  } catch (error) {
    if (copy && isUnreachable(error)) return copy;
    throw error;
  }
}

export function saveFile(name: string, file: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIMEOUT_MS);
}

/** Makes a call that answers with a file, and saves it under the name that the server gives. */
export async function download<C extends Call>(call: C, ...[input]: CallArgs<C>): Promise<void> {
  const parts = { timeoutMs: DOWNLOAD_TIMEOUT_MS, ...input };
  const { status, headers, file } = await send(call, parts, async (response) => ({
    status: response.status,
    headers: response.headers,
    file: await response.blob(),
  }));
  const [, plain, encoded] = FILE_NAME.exec(headers.get("content-disposition") ?? "") ?? [];
  const name = encoded ? decodeURIComponent(encoded) : plain;
  if (status >= 300 || !name) throw refusal(status, await file.text());
  saveFile(name, file);
}
