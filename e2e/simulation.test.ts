import { expect, test } from "vitest";
import { skillNamed, skills } from "../src/server/testing/content.ts";
import {
  button,
  choice,
  figure,
  heading,
  link,
  logIn,
  sees,
  seesNo,
  signUp,
} from "./support/actions.ts";
import { DESKTOP, PHONE } from "./support/browser.ts";
import { beginStep, finishStep, gather, perform, playToTheEnd } from "./support/lab.ts";
import { useSite } from "./support/site.ts";

const site = useSite();
const handHygiene = skillNamed("hand-hygiene");
const pathTo = ({ id }) => `/skill-simulation?skillId=${id}`;

async function start(skill, difficulty, device = PHONE) {
  const page = await site.visit(pathTo(skill), device);
  await choice(page, difficulty).click();
  return page;
}

test.each(skills)("$id can be played to a pass", async (skill) => {
  const page = await start(skill, "Easy");
  await playToTheEnd(page, skill);
  await sees(heading(page, "Pass"));
  expect(await figure(page, "Score").innerText()).toBe("100%");
});

test("a guest plays inside the hub by keyboard, and signing up keeps the attempt", async () => {
  const page = await site.visit("/combined-learning-hub", DESKTOP);
  const press = (target) => target.press("Enter");
  await press(choice(page, "Infection Control"));
  await press(link(page.locator("#hand-hygiene"), "Scenario Simulation"));
  await press(choice(page, "Extra Hard"));
  await playToTheEnd(page, handHygiene, press);
  await press(link(page, "Sign up free"));
  await signUp(page, "guest@example.com");
  await sees(page.locator("#hand-hygiene").getByRole("img", { name: "1 of 2 stars" }));
});

test("sitting the client up on an unlocked bed is Not yet, even with every step done", async () => {
  const skill = skillNamed("transfer-bed-wheelchair");
  const page = await start(skill, "Extra Hard");
  await button(page, "Misc").click();
  await button(page, "Non-skid socks").click();
  await sees(page.getByText(/shoes/i));
  await gather(page, skill);
  await seesNo(page.getByText("Procedure steps"));
  await perform(page, skill, skill.steps.slice(0, 4));
  await beginStep(page, skill, skill.steps[5]);
  await sees(page.getByText("Something else comes first."));
  await seesNo(button(page, "Details"));
  await page.reload();
  await perform(page, skill, skill.steps.slice(4));
  await button(page, "Complete Scenario").click();
  await sees(heading(page, "Not yet"));
  await sees(page.getByText("Work on 1 safety step."));
});

test("Hard gives a hint on request, and an attempt can be ended at any time", async () => {
  const page = await start(handHygiene, "Hard");
  await gather(page, handHygiene);
  await seesNo(page.getByText("Next:"));
  await button(page, "Hint").click();
  await sees(page.getByText("Next: Greet the client and say who you are."));
  await button(page, "End attempt").click();
  await button(page.getByRole("dialog"), "End attempt").click();
  await sees(page.getByText("Work on 2 critical steps."));
});

test("with no connection she can play on, and the result is saved when it comes back", async () => {
  const { page } = await site.signedIn(pathTo(handHygiene));
  await choice(page, "Easy").click();
  await gather(page, handHygiene);
  await page.context().setOffline(true);
  await perform(page, handHygiene);
  await button(page, "Details").click();
  await sees(page.getByText("Using standard verification."));
  await button(page, "Close").click();
  await button(page, "Complete Scenario").click();
  await sees(page.getByText("Your work is kept on this phone."));
  await page.context().setOffline(false);
  await sees(page.getByText("Your progress is saved."));
});

test("on a shared phone, an unsaved pass waits for its owner and goes to nobody else", async () => {
  const { page, email } = await site.signedIn(pathTo(handHygiene));
  const starsOf = async () =>
    (await (await page.request.get("/progress/summary")).json()).totalStars;
  await choice(page, "Easy").click();
  await gather(page, handHygiene);
  await perform(page, handHygiene);
  await page.request.post("/auth/register", {
    data: { name: "Bea", email: "bea@example.com", password: "her own" },
  });
  await button(page, "Complete Scenario").click();
  await sees(page.getByText("Log in again to keep it."));
  await page.goto("/dashboard");
  await sees(heading(page, "Welcome, Bea!"));
  expect(await starsOf()).toBe(0);

  await button(page, "Logout").click();
  await logIn(page, email);
  await sees(page.locator("#hand-hygiene").getByRole("img", { name: "1 of 2 stars" }));
});

test("a wrong way is explained and assessed, fails the skill, and can be practiced alone", async () => {
  const page = await start(handHygiene, "Hard");
  const rinse = handHygiene.steps[6];
  const [wrong] = rinse.ways.wrong;
  await gather(page, handHygiene);
  await perform(page, handHygiene, handHygiene.steps.slice(0, 6));
  await beginStep(page, handHygiene, rinse);
  await page.reload();
  await finishStep(page, handHygiene, rinse, undefined, wrong.text);
  await sees(page.getByText(wrong.reason));
  await button(page, "Details").click();
  const dialog = page.getByRole("dialog");
  for (const text of ["Critical errors", "Confidence: Very High", "From the study guide"])
    await sees(dialog.getByText(text));
  await button(dialog, "Try again").click();
  await finishStep(page, handHygiene, rinse);
  await perform(page, handHygiene, handHygiene.steps.slice(7));
  await button(page, "Complete Scenario").click();
  await sees(heading(page, "Not yet"));

  await button(page, "Practice what I missed").click();
  await perform(page, handHygiene, [rinse]);
  await button(page, "Complete Scenario").click();
  await sees(heading(page, "1 of 1 right"));
});

test("a slip is named, and a task can be tapped for a hint once in six seconds", async () => {
  const page = await start(handHygiene, "Hard");
  const slip = handHygiene.slips.find(({ drop }) => !drop);
  await gather(page, handHygiene);
  await button(page, slip.name).click();
  await sees(page.getByText(slip.reason));
  const task = (name) => choice(page, `Show me: ${name}`);
  await task("Wet your hands").click();
  await sees(page.getByText("Next: Get your hands and wrists fully wet."));
  expect(await task("Turn on the water").getAttribute("aria-disabled")).toBe("true");
  await page.clock.fastForward(6000);
  await task("Turn on the water").click();
  await sees(page.getByText("Next: Start the water running."));
});
