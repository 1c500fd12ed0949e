import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "#server/platform";

/** Runs the built `bedside` command, away from the checkout and any .env file in it. */
export function runCommand(args, settings, root = PACKAGE_ROOT) {
  const child = spawn(process.execPath, [join(root, "dist/cli.js"), ...args], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, PORT: "0", EMBEDDING_MODEL: "off", ...settings },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, output }));

  const waitFor = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(output) && resolve(output.match(pattern)[1]);
      child.stdout.on("data", look);
      look();
      ended.then(() => reject(new Error(`bedside ended before it printed ${pattern}:\n${output}`)));
    });

  return { ended, waitFor, stop: (signal = "SIGTERM") => (child.kill(signal), ended) };
}

export async function startServer(settings, root) {
  const command = runCommand(["serve"], settings, root);
  return { ...command, url: await command.waitFor(/running at (\S+)\n/) };
}
