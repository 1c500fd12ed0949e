import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "#contract";

export interface BenchServer {
  url: string;
  startSeconds: number;
  waitForMode(mode: Reply<"GET /rag/health">["mode"]): Promise<void>;
  /** The most that the process has held, on Linux. */
  peakMegabytes(): number;
  /** The processor time that it has used, on Linux. */
  cpuSeconds(): number;
  stop(): Promise<void>;
}

const LONGEST_WAIT_SECONDS = 600;

/** The built app, in a process of its own on loopback. */
export async function startBenchServer(settings: Record<string, string>): Promise<BenchServer> {
  const began = performance.now();
  const env = {
    ...process.env,
    HOST: "127.0.0.1",
    PORT: "0",
    PUBLIC_URL: "",
    DATABASE_URL: "",
    RATE_LIMITS: "off",
    ...{ LLM_PROVIDER: "", LLM_MODEL: "", LLM_API_KEY: "", LLM_BASE_URL: "" },
    ...settings,
  };
  const child = spawn(process.execPath, ["dist/cli.js"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.once("exit", () => reject(new Error("The server stopped")));
    child.stdout.on("data", (chunk: Buffer) => {
      const address = /running at (\S+)/.exec(chunk.toString())?.[1];
      if (address) resolve(address);
    });
  });

  return {
    url,
    startSeconds: (performance.now() - began) / 1000,
    async waitForMode(mode) {
      for (let second = 0; second < LONGEST_WAIT_SECONDS; second += 1) {
        const health = (await (
          await fetch(`${url}/api/rag/health`)
        ).json()) as Reply<"GET /rag/health">;
        if (health.mode === mode) return;
        await sleep(1000);
      }
      throw new Error(`The server never reached ${mode} mode`);
    },
    peakMegabytes() {
      const status = readFileSync(`/proc/${String(child.pid)}/status`, "utf8");
      return Math.round((Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) * 1024) / 1e6);
    },
    cpuSeconds() {
      const fields = readFileSync(`/proc/${String(child.pid)}/stat`, "utf8").split(" ");
      return (Number(fields[13]) + Number(fields[14])) / 100;
    },
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}
