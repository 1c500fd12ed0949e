import { constants, existsSync } from "node:fs";
import { mkdir, open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { sha256 } from "../hash.ts";

const STALL_MS = 30_000;
// Sizes and ranges must count the bytes of the file itself.
const UNCOMPRESSED = { "accept-encoding": "identity" };

interface Download {
  url: string;
  file: string;
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

async function request(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

async function transfer(
  { url, file, signal, onProgress }: Download,
  onActivity: () => void,
): Promise<void> {
  const { headers } = await request(url, { method: "HEAD", headers: UNCOMPRESSED, signal });
  const size = Number(headers.get("content-length") ?? NaN);
  // Named after the version, so that the rest of a newer file is never added to an older start.
  const partial = `${file}.${sha256(`${headers.get("etag") ?? ""} ${size}`).slice(0, 12)}.part`;
  await mkdir(dirname(file), { recursive: true });
  // Never truncated, so two processes that share a folder write the same bytes to the same places.
  const handle = await open(partial, constants.O_CREAT | constants.O_WRONLY);
  try {
    let position = (await handle.stat()).size;
    if (position !== size) {
      const range = position > 0 && position < size && { range: `bytes=${position}-` };
      const response = await request(url, { headers: { ...UNCOMPRESSED, ...range }, signal });
      if (response.status !== 206) position = 0;
      for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        position += (await handle.write(chunk, 0, chunk.length, position)).bytesWritten;
        onActivity();
        onProgress?.(position / size || 0);
      }
    }
    if (position < size) throw new Error(`The download of ${url} was cut short`);
    await handle.sync();
  } finally {
    await handle.close();
  }
  await rename(partial, file).catch((error: unknown) => {
    if (!existsSync(file)) throw error;
  });
}

/** The file appears only once it is whole. A cut download goes on from where it stopped. */
export async function downloadIfMissing(download: Download): Promise<void> {
  if (existsSync(download.file)) return;
  const stalled = new AbortController();
  const watchdog = setTimeout(
    () => stalled.abort(new Error(`${download.url} stopped answering`)),
    STALL_MS,
  );
  try {
    const signal = AbortSignal.any([download.signal, stalled.signal]);
    await transfer({ ...download, signal }, () => watchdog.refresh());
  } finally {
    clearTimeout(watchdog);
  }
}
