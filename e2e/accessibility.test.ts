import { readFileSync } from "node:fs";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { HAND_HYGIENE_LINES, skillNamed } from "../src/server/testing/content.ts";
import {
  answerAll,
  button,
  choice,
  field,
  heading,
  rate,
  say,
  sees,
  seesNo,
  startShortQuiz,
  submitQuiz,
} from "./support/actions.ts";
import { PHONE } from "./support/browser.ts";
import { beginStep, finishStep, gather } from "./support/lab.ts";
import { ROUTES } from "./support/routes.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

/** WCAG 2.2's size of targets is off in axe unless it is asked for. */
async function expectSound(page) {
  await sees(page.locator("h1"));
  await seesNo(page.getByText(/^Loading/));
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => ({
    violations: (
      await window.axe.run({ rules: { "target-size": { enabled: true } } })
    ).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  }));
  expect.soft(found, page.url()).toEqual({ violations: [], overflow: 0 });
}

async function walk(page, steps) {
  for (const step of steps) {
    await (typeof step === "string" ? button(page, step).last().click() : step());
    await expectSound(page);
  }
}

test("the list of routes here has every page of the app", () => {
  const declared = readFileSync("src/web/platform/paths.ts", "utf8").match(/(?<=: ")\/[^"]*/g);
  const listed = ROUTES.flatMap(({ path }) => [path, path.split("?")[0]]);
  expect(declared.filter((path) => !listed.includes(path))).toEqual([]);
});

describe.each([
  {
    name: "light, at 320 px",
    device: { ...PHONE, colorScheme: "light", viewport: { width: 320, height: 640 } },
  },
  {
    name: "dark, on a desktop at 200% zoom",
    device: { colorScheme: "dark", viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
  },
])("in $name, nothing overflows and axe finds nothing", { timeout: 400_000 }, ({ device }) => {
  const learner = async (path) => (await site.signedIn(path, device, { isAdmin: true })).page;

  test("on any route", async () => {
    const [guest, page] = [await site.visit(undefined, device), await learner("/help")];
    for (const { path, isForGuests } of ROUTES) {
      await (isForGuests ? guest : page).goto(path);
      await expectSound(isForGuests ? guest : page);
    }
  });

  test("in any phase of the lab, or at any instrument", async () => {
    const skill = skillNamed("manual-blood-pressure");
    const page = await learner(`/skill-simulation?skillId=${skill.id}`);
    await walk(page, [
      () => choice(page, "Easy").click(),
      () => gather(page, skill),
      () => beginStep(page, skill, skill.steps[0]),
      () => finishStep(page, skill, skill.steps[0]),
      "Details",
      () => page.keyboard.press("Escape"),
      "End attempt",
      "End attempt",
      () => page.goto("/mock-test"),
      () => page.getByRole("main").getByRole("button").first().click(),
      () =>
        page
          .getByRole("main")
          .getByRole("button", { name: /^Start/ })
          .click(),
    ]);
    await page.goto("/drills");
    await sees(page.getByRole("main").getByRole("listitem"));
    const count = await page.getByRole("main").getByRole("listitem").count();
    for (let drill = 0; drill < count; drill++) {
      await page.goto("/drills");
      await walk(page, [() => page.getByRole("main").getByRole("listitem").nth(drill).click()]);
    }
  });

  test("in any phase of a chat, a quiz or an exam", async () => {
    const page = await learner("/chat?skillId=hand-hygiene");
    await walk(page, [
      () =>
        choice(page, "Hard")
          .click()
          .then(() => say(page, HAND_HYGIENE_LINES["address-client"])),
      "Complete Session",
      () =>
        page.keyboard
          .press("Escape")
          .then(() => rate(page))
          .then(() => sees(heading(page, "Not yet"))),
      () =>
        page
          .goto("/quiz")
          .then(() => startShortQuiz(page))
          .then(() => answerAll(page, 5)),
      () => submitQuiz(page).then(() => sees(heading(page, "Keep Studying"))),
      "Read about this",
      () => page.locator("dialog [aria-haspopup]").first().click(),
      () => page.reload(),
      "Report a problem",
      () => page.goto("/quiz").then(() => button(page, "Take a mock exam").click()),
      () =>
        button(page, "Start the clock")
          .click()
          .then(() => button(page, "Flag for review").click()),
      "All questions",
    ]);
  });

  test("in the dialogs and phases of the plan, the cards and the account", async () => {
    const page = await learner("/flashcards/study?count=1");
    await walk(page, [
      "Show answer",
      () => choice(page, "Yes").click(),
      () => page.goto("/flashcards/stats"),
      () => page.goto("/flashcards").then(() => button(page, "New deck").click()),
      () =>
        field(page, "Deck name")
          .fill("Mine")
          .then(() => button(page, "Save").click()),
      "Add a card",
      () => page.goto("/flashcards/import").then(() => button(page, "Paste text").click()),
      () =>
        field(page, "Your cards")
          .fill("a,b\nc")
          .then(() => button(page, "Preview").click())
          .then(() => sees(page.getByText("1 card found"))),
      () =>
        page
          .goto("/resources/worksheets/vital-signs")
          .then(() => button(page, "Check my answers").click()),
      () => page.goto("/learner-home-final"),
      "Set your exam date",
      () => page.keyboard.press("Escape").then(() => button(page, "Menu").click()),
      "Ask a question",
      () =>
        field(page, "Your question")
          .fill("hand washing")
          .then(() => button(page, "Ask").click())
          .then(() => sees(page.getByText("Closest passage"))),
      () => page.goto("/dashboard").then(() => button(page, "Change password").click()),
      () => page.keyboard.press("Escape").then(() => button(page, "Delete Account").click()),
    ]);
  });
});

test("by keyboard, the skip link comes first, a new page takes the focus, and a dialog gives it back", async () => {
  const { page } = await site.signedIn("/learner-home-final", {
    viewport: { width: 1280, height: 800 },
  });
  const focused = () =>
    page.evaluate(() => document.activeElement.id || document.activeElement.textContent.trim());
  await sees(heading(page, "Today"));
  await expectSound(page);
  await page.keyboard.press("Tab");
  expect(await focused()).toBe("Skip to content");
  await button(page, "Set your exam date").press("Enter");
  await page.keyboard.press("Escape");
  await expect.poll(focused).toBe("Set your exam date");
  await page.getByRole("link", { name: "Quiz Mode" }).press("Enter");
  await expect.poll(focused).toBe("content");
});

test("with reduced motion, nothing in a scene moves", async () => {
  const counts = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const { page } = await site.signedIn("/resources/demonstrations/hand-hygiene", {
      ...PHONE,
      reducedMotion,
    });
    await page.evaluate(() => {
      window.moves = 0;
      addEventListener("animationstart", ({ target }) => target.closest("svg") && window.moves++);
    });
    for (let step = 0; step < 3; step++) await button(page, "Next step").click();
    await sees(page.getByText(/^Step 3\b/));
    counts.push(await page.evaluate(() => window.moves));
  }
  expect(counts.map((count) => count > 0)).toEqual([true, false]);
});
