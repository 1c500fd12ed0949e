// Opens pages on a slowed phone, and times taps on them: npm run bench:pages
import type { Browser, Page } from "playwright-core";
import { seededRandom } from "#domain/random";
import { studying } from "./activities.ts";
import { BenchClient } from "./client.ts";
import { inScratchFolder, percentile, spreadOf } from "./measure.ts";
import { launchChromium, LongestInteractions, openSlowPhone } from "./phone.ts";
import { startBenchServer } from "./server.ts";

const RUNS = 7;
/** Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms a round trip. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const VITALS = `new Promise((resolve) => {
  const vitals = { lcp: 0, cls: 0 };
  const watch = (type, take) =>
    new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({ type, buffered: true });
  watch("largest-contentful-paint", ({ startTime }) => (vitals.lcp = startTime));
  watch("layout-shift", ({ value }) => (vitals.cls += value));
  setTimeout(() => resolve(vitals), 300);
})`;

type Vitals = Record<"lcp" | "cls", number>;

async function load(page: Page, url: string): Promise<void> {
  await page.goto(url);
  // Asking the page whether it is ready would take processor time from it.
  await page.waitForTimeout(3500);
}

async function open(browser: Browser, url: string, cookie = ""): Promise<Page> {
  const { page, devtools } = await openSlowPhone(browser);
  const [name = "", value = ""] = cookie.split("=");
  if (cookie) await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await load(page, url);
  return page;
}

async function timeLoading(
  browser: Browser,
  name: string,
  url: string,
  cookie?: string,
): Promise<void> {
  const first: Vitals[] = [];
  const again: Vitals[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const page = await open(browser, url, cookie);
    first.push(await page.evaluate(VITALS));
    await page.goto("about:blank");
    await load(page, url);
    again.push(await page.evaluate(VITALS));
    await page.context().close();
  }
  report(`${name}, empty cache`, first);
  report(`${name}, next visit`, again);
}

function report(name: string, runs: Vitals[]): void {
  const shift = percentile(
    runs.map(({ cls }) => cls),
    1,
  );
  console.log(
    `${name}: LCP ${spreadOf(runs.map(({ lcp }) => lcp))}; CLS at most ${shift.toFixed(3)}`,
  );
}

type Target = [role: "button" | "link" | "radio", name: string | RegExp];
const times = (count: number, targets: Target[]): Target[] =>
  Array.from({ length: count }, () => targets).flat();

const TAPS: Record<string, [path: string, targets: Target[]]> = {
  "Learner home": [
    "/learner-home-final",
    times(4, [
      ["button", "Menu"],
      ["button", "Menu"],
      ["button", "Set your exam date"],
      ["button", "Close"],
    ]),
  ],
  Flashcards: [
    "/flashcards/study",
    times(10, [
      ["button", "Show answer"],
      ["button", /^No/],
    ]),
  ],
  Quiz: [
    "/quiz",
    [
      ["button", "Start Quiz"],
      ...times(10, [
        ["radio", /^B/],
        ["button", "Next"],
      ]),
    ],
  ],
};

await inScratchFolder(async (DATA_DIR) => {
  const server = await startBenchServer({ DATA_DIR, EMBEDDING_MODEL: "off" });
  const browser = await launchChromium();
  try {
    const learner = await new BenchClient(server.url).signUp();
    const acts = studying({
      call: (name, input) => learner.call(name, input),
      random: seededRandom(1),
    });
    for (let act = 0; act < 120; act += 1) await acts.next();
    await timeLoading(browser, "Landing", `${server.url}/`);
    await timeLoading(browser, "Learner home", `${server.url}/learner-home-final`, learner.cookie);

    for (const [name, [path, targets]] of Object.entries(TAPS)) {
      const page = await open(
        browser,
        server.url + path,
        (await new BenchClient(server.url).signUp()).cookie,
      );
      const taps = await LongestInteractions.watch(page);
      for (const [role, label] of targets)
        await taps.tap(page.getByRole(role, { name: label, exact: true }));
      console.log(`${name}, taps: ${spreadOf(await taps.durations())}`);
      await page.context().close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
});
