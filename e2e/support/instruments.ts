import { GRADUATE, LIMITS, SCALE, trueReading } from "../../src/domain/instruments/index.ts";
import { button } from "./actions.ts";

export const slider = (scope, name) => scope.getByRole("slider", { name, exact: true });

/** The valve's settings, and how fast the slow one lets the needle fall. */
export const VALVE = { closed: "0", slow: "2", wide: "4", slowFall: 3 };

/** The gauge turns one degree for each mmHg. */
export const readNeedle = (scope) =>
  scope
    .locator('[data-part="needle"]')
    .evaluate(({ style }) => parseFloat(style.transform.replace("rotate(", "")));

export async function writeDown(scope, values, press = (target) => target.click()) {
  for (const [position, value] of values.entries()) {
    await scope.getByRole("textbox").nth(position).fill(String(value));
  }
  await press(button(scope, "Record"));
}

/** Works an instrument correctly, through its controls. Run `page.clock.install()` first. */
export async function operate(
  page,
  scope,
  instrument,
  skill,
  hidden,
  press = (target) => target.click(),
) {
  const tap = (name) => press(button(scope, name));
  const wait = (seconds) => page.clock.fastForward(Math.ceil(seconds * 1000));
  const timed = async (seconds, ending) => {
    await tap("Start");
    await wait(seconds);
    // The browser goes by real time, and a double tap on Start is rightly ignored.
    await page.waitForTimeout(700);
    await tap(ending);
  };
  const weigh = async (pounds) => {
    const small = pounds % SCALE.largeStep;
    await slider(scope, "Large weight").fill(String(pounds - small));
    await slider(scope, "Small weight").fill(String(small));
    await tap("Done");
  };
  const ways = {
    lather: () => timed(LIMITS.latherSeconds + 1, "Stop"),
    pulse: () => timed(LIMITS.countSeconds, "Stop"),
    breaths: () => timed(LIMITS.countSeconds, "Stop"),
    monitor: () => timed(9, "Done"),
    async "cuff-pump"() {
      while ((await readNeedle(scope)) < LIMITS.peak.least) await tap("Squeeze the bulb");
      await tap("Done");
    },
    async "cuff-release"() {
      await slider(scope, "Valve").fill(VALVE.slow);
      await wait((await readNeedle(scope)) / VALVE.slowFall);
      await tap("Done");
    },
    async graduate() {
      const marks = Math.round(hidden.milliliters / GRADUATE.mark);
      await slider(scope, "Eye height").fill(String(marks));
      await tap("Done");
    },
    "scale-zero": () => weigh(0),
    scale: () => weigh(hidden.pounds),
    sheet: () => writeDown(scope, trueReading(skill, hidden), press),
  };
  await ways[instrument]();
}
