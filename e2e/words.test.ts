/* global fake */
import { expect, test } from "vitest";
import { content } from "../src/server/testing/content.ts";
import { button, choice, heading, sees, seesNo } from "./support/actions.ts";
import { installFakeSpeech } from "./support/fake-speech.ts";
import { useSite } from "./support/site.ts";

const site = useSite();
const hardWords = (page) => page.locator("main [aria-haspopup=dialog]");

async function expectMeaning(page) {
  const dialog = page.getByRole("dialog").last();
  const word = await dialog.getByRole("heading").innerText();
  const { meaning, guide } = content.glossary.find((term) => term.word === word);
  await sees(dialog.getByText(meaning));
  await dialog.getByRole("button", { name: guide }).click();
  expect(await page.evaluate(() => fake.spoken)).toEqual([word]);
  await page.keyboard.press("Escape");
}

test.each([
  ["a guide", "/study/guide-foot-care", () => undefined],
  ["a step", "/resources/demonstrations/catheter-care-female", () => undefined],
  [
    "a chat",
    "/chat?skillId=hand-hygiene",
    (page) =>
      choice(page, "Hard")
        .click()
        .then(() => page.locator("aside summary").click()),
  ],
])(
  "in %s, a hard word gives its meaning and its sound, and the focus comes back",
  async (_, path, prepare) => {
    const { page } = await site.signedIn("/help");
    await page.addInitScript(installFakeSpeech);
    await page.goto(path);
    await prepare(page);
    await hardWords(page).first().press("Enter");
    await expectMeaning(page);
    expect(
      await hardWords(page)
        .first()
        .evaluate((word) => word === document.activeElement),
    ).toBe(true);
  },
);

test("in a practice question it chooses no option, and counts as help; an exam has none", async () => {
  const { page } = await site.signedIn("/help");
  await page.addInitScript(installFakeSpeech);
  const open = async (data) => {
    const { sessionId } = await (await page.request.post("/quiz/generate", { data })).json();
    await page.goto(`/quiz?session=${sessionId}`, { waitUntil: "networkidle" });
  };
  await open({ quizType: "drill", topicId: "urinary-care" });
  while ((await hardWords(page).count()) === 0)
    await button(page, "Next")
      .click()
      .then(() => sees(page.getByRole("radio")));
  await hardWords(page).first().tap();
  await expectMeaning(page);
  await seesNo(page.getByRole("radio", { checked: true }));
  const [saved] = await Promise.all([
    page.waitForRequest("**/choice"),
    page.getByRole("radio").first().check(),
  ]);
  expect(saved.postDataJSON().isAided).toBe(true);

  await open({ quizType: "mock" });
  for (let number = 1; number <= 8; number++) {
    await sees(heading(page, `Question ${number} of 70`));
    await sees(page.getByRole("radio"));
    expect(await hardWords(page).count()).toBe(0);
    await button(page, "Next").click();
  }
});
