import { chromium, type Browser, type CDPSession, type Locator, type Page } from "playwright-core";

const CPU_SLOWDOWN = 4;
const LEAST_TIMED_MS = 16;

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium" });

export async function openSlowPhone(
  browser: Browser,
): Promise<{ page: Page; devtools: CDPSession }> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return { page, devtools };
}

// Event Timing runs from the touch to the next paint.
const OBSERVE = `
  globalThis.longest = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) longest.set(id, Math.max(duration, longest.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold: ${LEAST_TIMED_MS} });`;

export class LongestInteractions {
  readonly #page: Page;
  #count = 0;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async watch(page: Page): Promise<LongestInteractions> {
    await page.evaluate(OBSERVE);
    return new LongestInteractions(page);
  }

  async tap(target: Locator): Promise<void> {
    await target.evaluate((control: { scrollIntoView: (how: object) => void }) =>
      control.scrollIntoView({ block: "nearest" }),
    );
    const box = await target.boundingBox();
    if (!box) throw new Error(`${target.toString()} is not on the screen`);
    // A locator's own tap runs checks in the page, which would be slowed and timed with it.
    await this.#page.waitForTimeout(100);
    await this.#page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    // A person does not tap again before the screen has settled.
    await this.#page.waitForTimeout(700);
    this.#count += 1;
  }

  /** One for each tap. Those too quick to be timed count as the least that can be. */
  async durations(): Promise<number[]> {
    const timed = await this.#page.evaluate<number[]>("[...longest.values()]");
    return [...timed, ...Array.from({ length: this.#count - timed.length }, () => LEAST_TIMED_MS)];
  }
}
