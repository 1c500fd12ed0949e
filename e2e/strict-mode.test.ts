import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { useInstallCopy } from "../src/server/testing/install.ts";
import { heading, sees, seesNo } from "./support/actions.ts";
import { useSite } from "./support/site.ts";

// Only React's development build mounts everything twice.
const installed = useInstallCopy();
beforeAll(async () => {
  const build = ["node_modules/vite/bin/vite.js", "build", "--outDir", join(installed, "dist/web")];
  await promisify(execFile)(process.execPath, build, {
    env: { ...process.env, NODE_ENV: "development" },
  });
}, 240_000);
const site = useSite({ EXAMINER_MODEL: "off" }, installed);

test("the callback page, mounted twice, exchanges its one-use token once", async () => {
  const { page } = await site.signedIn("/help");
  const json = await (await page.request.get("/oauth/verify")).json();
  const lines = [];
  let exchanges = 0;
  page.on("console", (line) => lines.push(line.text()));
  await page.route("**/exchange-token", (route) =>
    route.fulfill(exchanges++ === 0 ? { json } : { status: 401 }),
  );
  await page.goto(`/auth-callback?token=a.${btoa("{}")}.c`);
  await sees(heading(page, "Welcome, Ana Reyes!"));
  await seesNo(page.getByRole("alert"));
  expect(exchanges).toBe(1);
  expect(lines).toContainEqual(expect.stringContaining("React DevTools"));
});
