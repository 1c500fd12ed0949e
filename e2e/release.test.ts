import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillNamed } from "../src/server/testing/content.ts";
import { useInstallCopy } from "../src/server/testing/install.ts";
import { button, choice, heading, link, sees } from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { gather, perform } from "./support/lab.ts";
import { useSite } from "./support/site.ts";

const installed = useInstallCopy();
const site = useSite({ EXAMINER_MODEL: "off" }, installed);

/** As a new build would: every script gets another name, the old ones go, and some words change. */
function release() {
  const web = join(installed, "dist/web");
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
