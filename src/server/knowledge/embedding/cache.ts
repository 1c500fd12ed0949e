import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "#server/platform";

/** Vectors of built-in text, kept beside the model so that a new database starts fast. */
export interface VectorCache {
  get(model: string, texts: readonly string[]): Promise<string | undefined>;
  set(model: string, texts: readonly string[], packed: string): Promise<void>;
  clear(): Promise<void>;
}

/** It is only a cache, so a folder that cannot be read or written just makes things slower. */
const ignore = (): undefined => undefined;

export function vectorCache(modelDir: string): VectorCache {
  const folder = join(modelDir, "vectors");
  const fileFor = (model: string, texts: readonly string[]): string =>
    join(folder, sha256(JSON.stringify([model, texts])));

  async function write(file: string, packed: string): Promise<void> {
    const draft = `${file}.${randomUUID()}`;
    await mkdir(folder, { recursive: true });
    await writeFile(draft, `${sha256(packed)} ${packed}`);
    await rename(draft, file);
  }

  return {
    async get(model, texts) {
      const saved = await readFile(fileFor(model, texts), "utf8").catch(ignore);
      const [checksum, packed] = saved?.split(" ") ?? [];
      return packed && sha256(packed) === checksum ? packed : undefined;
    },
    set: (model, texts, packed) => write(fileFor(model, texts), packed).catch(ignore),
    clear: () => rm(folder, { recursive: true, force: true }).catch(ignore),
  };
}
