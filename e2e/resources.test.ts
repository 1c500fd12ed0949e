/* global fake */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { skillNamed } from "../src/server/testing/content.ts";
import { button, field, heading, sees, seesNo } from "./support/actions.ts";
import { installFakeSpeech, removeSpeech } from "./support/fake-speech.ts";
import { useSite } from "./support/site.ts";

const site = useSite();
const { steps } = skillNamed("radial-pulse");

async function openDemonstration(speech) {
  const { page } = await site.signedIn("/help");
  await page.addInitScript(speech);
  await page.goto("/resources/demonstrations/radial-pulse");
  return page;
}

test("a demonstration narrates each caption in order, and waits for the voice", async () => {
  const page = await openDemonstration(installFakeSpeech);
  await page.evaluate(() => (fake.isSlow = true));
  await button(page, "Play").click();
  await page.clock.runFor(60_000);
  await sees(page.getByText("Before you start"));
  await page.evaluate(() => ((fake.isSlow = false), fake.endUtterance()));
  await sees(button(page, "Play again"));
  const spoken = (await page.evaluate(() => fake.spoken)).join(" ");
  const places = steps.map(({ does }) => spoken.indexOf(does));
  expect(places).toEqual(places.filter((at) => at > 0).sort((a, b) => a - b));
  await sees(page.getByText(/Here, the reading is \d+/));
  expect(await page.getByRole("link", { name: /Watch a video/ }).getAttribute("href")).toMatch(
    /youtube/,
  );
});

test("with no voice it plays by its captions, and a pause holds it", async () => {
  const page = await openDemonstration(removeSpeech);
  await button(page, "Next step").click();
  await button(page, "Play").click();
  await page.clock.fastForward(20_000);
  await sees(heading(page, steps[1].does));
  await button(page, "Pause").click();
  await page.clock.runFor(60_000);
  await sees(heading(page, steps[1].does));
});

test("a worksheet keeps her answers over a reload, shows its key once checked, and prints", async () => {
  const { page } = await site.signedIn("/resources");
  await page.getByRole("link", { name: /^Intake and output/ }).click();
  const problem = page.getByRole("group", { name: /^3\./ });
  const ounces = Number((await problem.innerText()).match(/(\d+) oz/)[1]);
  await field(problem, "Answer in mL").fill(String(ounces * 30));
  await field(page, "Answer in mL").first().fill("1");
  await page.reload();
  await seesNo(page.getByText("Answer:"));
  await button(page, "Check my answers").click();
  await sees(page.getByText("You got 1 of 7 right."));
  await sees(page.getByText(`Right. Answer: ${ounces * 30} mL.`));
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download PDF").click(),
  ]);
  expect(file.suggestedFilename()).toBe("Intake and output worksheet.pdf");
  expect(readFileSync(await file.path(), "latin1")).toMatch(/^%PDF/);
});

test("a state's page gives the date and the sources, and says what is unconfirmed", async () => {
  const { page } = await site.signedIn("/resources/states");
  await field(page, "State").selectOption("Wyoming");
  await sees(page.getByText("2016", { exact: true }));
  await sees(page.getByText("We could not confirm who gives the exam in Wyoming."));
  await sees(page.getByRole("link", { name: /phinational/ }));
});

test("both contact forms reach the inbox, and the privacy page tells of this site", async () => {
  const guest = await site.visit("/privacy");
  await sees(guest.getByText("This site uses no outside AI service."));
  for (const path of ["/contact", "/about-us"]) {
    await guest.goto(path);
    await field(guest, "Email").fill("guest@example.com");
    await field(guest, "Your note").fill(`Sent from ${path}`);
    await button(guest, "Send").click();
    await sees(guest.getByText("Your note was sent."));
  }
  const { page } = await site.signedIn("/admin/inbox", undefined, { isAdmin: true });
  await page.getByRole("button", { name: /^Messages/ }).click();
  for (const path of ["/contact", "/about-us"]) await sees(page.getByText(`Sent from ${path}`));
});
