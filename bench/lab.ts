// Times each action of the simulation on a slowed phone: npm run bench:lab
import type { Locator, Page } from "playwright-core";
import type { Skill } from "#domain/catalogue";
import { loadContent } from "#server/content";
import { inScratchFolder, spreadOf } from "./measure.ts";
import { launchChromium, LongestInteractions, openSlowPhone } from "./phone.ts";
import { startBenchServer } from "./server.ts";

const { catalogue } = loadContent();

/** The time of each tap in the client's room, in Easy, with every step done right. */
async function play(page: Page, skill: Skill): Promise<number[]> {
  const taps = await LongestInteractions.watch(page);
  const tap = (scope: Page | Locator, name: string): Promise<void> =>
    taps.tap(scope.getByRole("button", { name, exact: true }).and(page.locator("button")));
  for (const { name, requiredSupply, dropZone, ways } of skill.steps) {
    const supply = catalogue.supplies.find(({ id }) => id === requiredSupply);
    const zone =
      dropZone === "client"
        ? catalogue.castings.get(skill.id)?.patient.name
        : skill.dropZones.find(({ id }) => id === dropZone)?.label;
    await (supply
      ? tap(page.getByRole("region", { name: "Your supplies" }), supply.name)
      : tap(page, name));
    if (supply && zone) await tap(page.getByRole("group", { name: "Places in the room" }), zone);
    if (ways) await tap(page.getByRole("dialog"), ways.right);
  }
  return taps.durations();
}

await inScratchFolder(async (DATA_DIR) => {
  const server = await startBenchServer({ DATA_DIR, EMBEDDING_MODEL: "off" });
  const browser = await launchChromium();
  try {
    const { page } = await openSlowPhone(browser);
    const times: number[] = [];
    const longest = [...catalogue.skills.values()]
      .filter(({ steps }) => steps.every(({ instrument }) => !instrument))
      .sort((a, b) => b.steps.length - a.steps.length);
    for (const skill of longest.slice(0, 4)) {
      const steps = skill.steps.map(({ id }) => id).join(",");
      await page.goto(`${server.url}/skill-simulation?skillId=${skill.id}&steps=${steps}`);
      await page.getByRole("button", { name: /^Easy/ }).tap();
      times.push(...(await play(page, skill)));
    }
    console.log(`Taps: ${spreadOf(times)}`);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});
