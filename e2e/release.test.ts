import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PACKAGE_ROOT } from "#server/platform";
import { skillNamed } from "../src/server/testing/content.ts";
import { scratchFolder } from "../src/server/testing/database.ts";
import { button, choice, heading, link, sees } from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { gather, perform } from "./support/lab.ts";
import { useSite } from "./support/site.ts";

const folder = scratchFolder();
beforeAll(() => {
  for (const part of ["dist", "package.json"])
    cpSync(join(PACKAGE_ROOT, part), join(folder.path, part), { recursive: true });
  for (const part of ["node_modules", "content"])
    symlinkSync(join(PACKAGE_ROOT, part), join(folder.path, part));
});
afterAll(folder.remove);
const site = useSite({ EXAMINER_MODEL: "off" }, folder.path);

/** As a new build would: every script gets another name, the old ones go, and some words change. */
function release() {
  const web = join(folder.path, "dist/web");
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1b.js");
  for (const name of readdirSync(web, { recursive: true }).filter((each) =>
    /\.(js|html|gz|br)$/.test(each),
  )) {
    const text = readFileSync(join(web, name), "utf8");
    rmSync(join(web, name));
    if (/\.(gz|br)$/.test(name)) continue;
    const changed = renamed(text)
      .replace("Our Mission", "Our New Mission")
      .replace(/"revision":"\w+"/, '"revision":"b"');
    writeFileSync(join(web, renamed(name)), changed);
  }
}

test("a new release interrupts no attempt, and a reload brings it, online and then offline", async () => {
  const skill = skillNamed("denture-cleaning");
  const page = await site.visit(`/skill-simulation?skillId=${skill.id}`, {
    ...DESKTOP,
    serviceWorkers: "allow",
  });
  await choice(page, "Easy").click();
  await gather(page, skill);
  await page.clock.fastForward(5000);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const oldScript = await page.locator("script[src]").getAttribute("src");
  let reloads = 0;
  page.on("request", (request) => request.isNavigationRequest() && reloads++);

  release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);
  await perform(page, skill);
  await button(page, "Complete Scenario").click();
  await sees(heading(page, "Pass"));
  await link(page, "Mission").click();
  await sees(heading(page, "Our Mission"));
  expect([reloads, (await page.request.get(oldScript)).status()]).toEqual([0, 404]);

  await page.reload();
  await sees(heading(page, "Our New Mission"));
  await page.clock.fastForward(5000);
  await expect.poll(isWaiting).toBe(false);
  await page.context().setOffline(true);
  await page.reload();
  await sees(heading(page, "Our New Mission"));
});
