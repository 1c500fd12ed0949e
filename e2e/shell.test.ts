import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, test } from "vitest";
import { HAND_HYGIENE_LINES, skillNamed } from "../src/server/testing/content.ts";
import {
  answerAll,
  button,
  choice,
  heading,
  link,
  rate,
  say,
  sees,
  seesNo,
  startShortQuiz,
  submitQuiz,
} from "./support/actions.ts";
import { DESKTOP, PHONE } from "./support/browser.ts";
import { gather, perform } from "./support/lab.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

test("the landing page takes at most 150 kB of gzipped script", async () => {
  const page = await site.visit();
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.body()),
  );
  await page.goto("/", { waitUntil: "networkidle" });
  await sees(link(page, "Sign up free"));
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(150_000);
});

test("the theme follows the phone until she picks one, which is remembered", async () => {
  const page = await site.visit("/", { ...DESKTOP, colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await expect.poll(background).toBe("rgb(251, 247, 240)");
  expect(dark).toBe("rgb(18, 28, 29)");
});

test.each([
  { isGoneForGood: false, title: "About Us" },
  { isGoneForGood: true, title: "Something went wrong" },
])(
  "a missing script reloads the page once, and ends on $title",
  async ({ isGoneForGood, title }) => {
    const page = await site.visit("/", DESKTOP);
    await sees(link(page, "Sign up free"));
    let reloads = 0;
    page.on("request", (request) => request.isNavigationRequest() && reloads++);
    await page.route("**/assets/site-*.js", (route) =>
      reloads === 0 || isGoneForGood ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await link(page, "About Us").click();
    await sees(heading(page, title));
    await sees(link(page, "Bedside"));
    expect(reloads).toBe(1);
  },
);

test("the OpenAPI page lists the calls", async () => {
  await sees(
    (await site.visit("/api/docs", DESKTOP)).getByText("Start a chat with the simulated patient"),
  );
});

async function expectSound(page) {
  await sees(page.getByRole("heading", { level: 1 }));
  await seesNo(page.getByText(/^Loading/));
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => ({
    violations: (await window.axe.run()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    ),
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  }));
  expect(found, page.url()).toEqual({ violations: [], overflow: 0 });
}

test.each(["light", "dark"])(
  "in %s, every screen fits a phone and axe finds nothing",
  async (colorScheme) => {
    const device = { ...PHONE, colorScheme };
    const guest = await site.visit(undefined, device);
    for (const path of [
      "/",
      "/login",
      "/signup",
      "/about-us",
      "/help",
      "/mission",
      "/contact",
      "/privacy",
      "/forgot-password",
      "/reset-password",
      "/flashcards",
      "/flashcards/decks/abbreviations",
      "/flashcards/study",
      "/study",
      "/study/guide-foot-care",
      "/combined-learning-hub",
      "/mock-test",
      "/drills",
      "/missing",
    ]) {
      await guest.goto(path);
      await expectSound(guest);
    }

    const skill = skillNamed("foot-care");
    const { page } = await site.signedIn(`/skill-simulation?skillId=${skill.id}`, device, {
      isAdmin: true,
    });
    const screens = [
      () => choice(page, "Easy").click(),
      () => gather(page, skill).then(() => perform(page, skill, skill.steps.slice(0, 3))),
      () => button(page, "Details").click(),
      () => page.keyboard.press("Escape").then(() => button(page, "End attempt").click()),
      () => button(page.getByRole("dialog"), "End attempt").click(),
      () => page.goto("/chat?skillId=hand-hygiene"),
      () =>
        choice(page, "Hard")
          .click()
          .then(() => say(page, HAND_HYGIENE_LINES["address-client"])),
      () => rate(page).then(() => sees(heading(page, "Not yet"))),
      () =>
        page
          .goto("/quiz")
          .then(() => startShortQuiz(page))
          .then(() => answerAll(page, 5)),
      () => submitQuiz(page).then(() => sees(heading(page, "Keep Studying"))),
      () => page.goto("/quiz").then(() => button(page, "Take a mock exam").click()),
      () =>
        button(page, "Start the clock")
          .click()
          .then(() => button(page, "Flag for review").click()),
      () => button(page, "All questions").click(),
      ...[
        "/learner-home-final",
        "/quiz",
        "/settings",
        "/resources",
        "/resources/demonstrations",
        "/resources/demonstrations/foot-care",
        "/resources/worksheets/intake-and-output",
        "/resources/print",
        "/resources/states?state=TX",
        "/resources/links",
        "/flashcards",
        "/flashcards/stats",
        "/flashcards/import",
        "/dashboard",
        "/dashboard/stats",
        "/dashboard/leaderboard",
        "/admin",
        "/admin/new",
        "/admin/documents/guide-foot-care",
        "/admin/tools",
        "/admin/questions",
        "/admin/questions/perineal-care-washing-direction",
        "/admin/inbox",
        "/admin/users",
        "/admin/site",
      ].map((path) => () => page.goto(path)),
    ];
    for (const open of screens) {
      await open();
      await expectSound(page);
    }
  },
);
