// Writes copies of index.html that already hold a page's markup, and name the scripts that it needs.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import react from "@vitejs/plugin-react";
import { build, type Rolldown } from "vite";

const SCRATCH = resolve("dist/.prerender");
const EMPTY_ROOT = '<div id="root"></div>';

type Output = Rolldown.RolldownOutput["output"];

function scriptsOf(output: Output, feature: string): string[] {
  const chunks = output.filter((file) => file.type === "chunk");
  const entry = chunks.find(({ moduleIds }) =>
    moduleIds.some((id) => id.endsWith(`/web/${feature}/index.ts`)),
  );
  const names = new Set(entry ? [entry.fileName] : []);
  for (const name of names)
    chunks.find(({ fileName }) => fileName === name)?.imports.forEach((each) => names.add(each));
  return [...names];
}

async function buildEarlyScript(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    plugins: [react()],
    logLevel: "warn",
    build: {
      outDir: "dist/web",
      emptyOutDir: false,
      rolldownOptions: { input: "src/web/app/early.ts", output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].fileName;
}

export async function prerenderPages(output: Output): Promise<void> {
  await build({ logLevel: "warn", build: { ssr: "app/prerender.tsx", outDir: SCRATCH } });
  const { prerender } = (await import(pathToFileURL(`${SCRATCH}/prerender.js`).href)) as {
    prerender: () => Record<string, string>;
  };
  const early = await buildEarlyScript();
  const template = readFileSync("dist/web/index.html", "utf8");
  for (const [feature, markup] of Object.entries(prerender())) {
    const preloads = scriptsOf(output, feature)
      .filter((name) => !template.includes(name))
      .map((name) => `<link rel="modulepreload" crossorigin href="/${name}">`);
    const first = feature === "home" ? `<script async src="/${early}"></script>` : "";
    const page = template
      .replace('<script type="module"', (tag) => first + tag)
      .replace("</head>", () => `${preloads.join("")}</head>`)
      .replace(EMPTY_ROOT, () => `<div id="root">${markup}</div>`);
    writeFileSync(`dist/web/${feature}.html`, page);
  }
  rmSync(SCRATCH, { recursive: true });
}
