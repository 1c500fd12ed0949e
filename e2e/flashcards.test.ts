/* global fake */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  answerAll,
  button,
  choice,
  field,
  figure,
  heading,
  link,
  sees,
  seesNo,
  startShortQuiz,
  submitQuiz,
} from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { installFakeSpeech } from "./support/fake-speech.ts";
import { useSite } from "./support/site.ts";

const site = useSite();
const started = async (page) =>
  (await (await page.request.get("/api/flashcards/decks")).json()).newCardsStarted;

async function swipe(page, locator, across) {
  const touch = await page.context().newCDPSession(page);
  const box = await locator.boundingBox();
  const at = (share) => [{ x: 180 + across * share, y: box.y + box.height / 2 }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.3, 0.6, 1])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  // Lifted while still moving, it would be a fling, and Chromium spends the next tap on stopping that.
  await page.waitForTimeout(200);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a guest tries a deck by touch, and hears a word beside its written guide", async () => {
  const page = await site.visit();
  await page.addInitScript(installFakeSpeech);
  await page.goto("/flashcards");
  await page.getByRole("link", { name: /^Abbreviations/ }).click();
  await link(page, "Study this deck").click();
  await button(page, "en-pee-OH").click();
  expect(await page.evaluate(() => fake.spoken)).toEqual([expect.stringMatching(/^N P/)]);

  const front = page.getByText("NPO", { exact: true });
  await swipe(page, front, 120);
  await seesNo(page.getByText("Nothing by mouth"));
  await front.tap();
  await sees(page.getByText("Nothing by mouth"));
  await swipe(page, front, -120);
  await sees(page.getByText("PO", { exact: true }));
});

test("by keyboard alone she studies to her daily limit, and takes a rating back", async () => {
  const { page } = await site.signedIn("/flashcards", DESKTOP);
  await field(page, "New cards a day").selectOption("5");
  await sees(heading(page, "0 to review, 5 new"));
  await link(page, "Study now").click();
  const rate = async (left) => {
    await sees(heading(page, `${left} left`));
    await page.keyboard.press("4");
    await page.keyboard.press("Space");
    await sees(page.getByText("Did you know it?"));
    await page.keyboard.press("4");
  };
  await rate(5);
  await expect.poll(() => started(page)).toBe(1);
  await page.keyboard.press("z");
  await expect.poll(() => started(page)).toBe(0);
  for (const left of [5, 4, 3, 2, 1]) await rate(left);
  await sees(page.getByText("You gave 5 answers, and knew 5."));
  await link(page, "All decks").click();
  await sees(heading(page, "You are done for today"));
  await link(page, "Statistics").click();
  await expect.poll(() => figure(page, "Learning").innerText()).toBe("5");
});

test("a rating that cannot be sent outlives a reload, and is not asked for again", async () => {
  const { page } = await site.signedIn("/flashcards/study?deck=abbreviations");
  await page.route("**/flashcards/reviews", (route) => route.abort());
  await button(page, "Show answer").click();
  await choice(page, "Easily").click();
  await page.reload();
  await sees(heading(page, "14 left"));
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => started(page)).toBe(1);
});

test("she makes a deck and a card, whose text stays text", async () => {
  const { page } = await site.signedIn("/flashcards");
  await button(page, "New deck").click();
  await field(page, "Deck name").fill("Week <1>");
  await button(page, "Save").click();
  await button(page, "Add a card").click();
  await field(page, "Front").fill("<img src=x onerror=alert(1)>");
  await field(page, "Back").fill("x".repeat(2001));
  await button(page, "Save").click();
  await sees(page.getByText("back must be at most 2,000 characters long."));
  await field(page, "Back").fill("Just text");
  await button(page, "Save").click();
  await sees(page.getByText("Card added."));
  await button(page, "Close").click();
  await button(page, "Edit “<img src=x onerror=alert(1)>”").click();
  await button(page, "Delete card").click();
  await button(page.getByRole("dialog").last(), "Delete card").click();
  await sees(page.getByText("No cards yet."));
});

test("an import is previewed, an ambiguous one is hers to settle, and the export comes back", async () => {
  const { page } = await site.signedIn("/flashcards/import");
  await field(page, "File").setInputFiles({
    name: "Tuần 1.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("a,b;=c\nd,e;f"),
  });
  await button(page, "Preview").click();
  await sees(page.getByText("at the semicolon or at the comma"));
  await field(page, "Between front and back").selectOption("semicolon");
  for (const outcome of ["Added 2 cards.", "You already had 2."]) {
    await button(page, "Preview").click();
    await button(page, "Import 2 cards").click();
    await sees(page.getByText(outcome));
  }
  await field(page, "Cards to export").selectOption("Tuần 1");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "For a spreadsheet").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`"a,b","'=c","Tuần 1"`);
  expect(file.suggestedFilename()).toMatch(/\.csv$/);
});

test("a missed question and a missed step each become a card in one tap", async () => {
  const { page } = await site.signedIn("/quiz");
  await startShortQuiz(page);
  await answerAll(page, 0);
  await submitQuiz(page);
  await button(page, "Make a flashcard").click();
  await sees(page.getByText("Added to your flashcards"));

  await page.goto("/skill-simulation?skillId=radial-pulse");
  await choice(page, "Easy").click();
  await button(page, "End attempt").click();
  await button(page.getByRole("dialog"), "End attempt").click();
  await button(page, "Make a flashcard").first().click();
  await sees(page.getByText("Added to your flashcards"));

  await page.goto("/flashcards/decks/missed");
  await sees(page.getByText("Radial pulse: what comes after"));
  expect(await figure(page, "Cards").innerText()).toBe("2");
});
