// Builds the web app and the `bedside` command into dist/.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Rolldown } from "vite";

const STAMP = "dist/.built-from";
const OTHER_INPUTS = [
  "package.json",
  "package-lock.json",
  "vite.config.ts",
  "scripts/build.ts",
  "scripts/prerender.ts",
];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function fingerprint(): string {
  const hash = createHash("sha256");
  const sources = filesIn("src").filter((file) => !file.endsWith(".test.ts"));
  for (const file of [...sources, ...OTHER_INPUTS]) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

async function buildWeb(): Promise<void> {
  // Vite would otherwise bundle React's development build if the shell says "development".
  process.env.NODE_ENV = "production";
  const vite = await import("vite");
  const { prerenderPages } = await import("./prerender.ts");
  const { output } = (await vite.build({ logLevel: "warn" })) as Rolldown.RolldownOutput;
  await prerenderPages(output);
  for (const file of filesIn("dist/web").filter((name) => /\.(js|css|html|svg)$/.test(name))) {
    const bytes = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
  }
}

async function buildCommand(): Promise<void> {
  const esbuild = await import("esbuild");
  await esbuild.build({
    entryPoints: {
      cli: "src/cli/main.ts",
      "embedding-worker": "src/server/platform/models/embedding-worker.ts",
      "tagger-worker": "src/server/platform/models/tagger-worker.ts",
    },
    outdir: "dist",
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
  });
}

const current = fingerprint();
const isFresh = existsSync(STAMP) && readFileSync(STAMP, "utf8") === current;

if (!isFresh || !process.argv.includes("--if-changed")) {
  console.log("Building...");
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([buildWeb(), buildCommand()]);
  writeFileSync(STAMP, current);
}
