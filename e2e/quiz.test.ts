import { expect, test } from "vitest";
import {
  answer,
  answerAll,
  button,
  field,
  figure,
  heading,
  isAt,
  link,
  logIn,
  option,
  sees,
  seesNo,
  startShortQuiz,
  submitQuiz,
} from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { useSite } from "./support/site.ts";

const site = useSite();
const optionsOn = (page) => page.locator("fieldset label").allInnerTexts();

test("options and the choice stay put through moving, a reload and the review", async () => {
  const { page } = await site.signedIn("/quiz");
  await startShortQuiz(page);
  const chosen = await answer(page, false);
  const options = await optionsOn(page);
  await button(page, "Next").click();
  await button(page, "Previous").click();
  expect(await optionsOn(page)).toEqual(options);

  await page.reload();
  await button(page, "Next").click();
  while (await button(page, "Previous").isEnabled()) await button(page, "Previous").click();
  await expect.poll(() => optionsOn(page)).toEqual(options);
  expect(await option(page, chosen).isChecked()).toBe(true);

  await button(page, "Next").click();
  await answerAll(page, 10, 2);
  await submitQuiz(page);
  await button(page, "Incorrect (1)").click();
  await sees(
    page
      .getByRole("listitem")
      .filter({ hasText: "Your answer: incorrect" })
      .filter({ hasText: chosen }),
  );

  await button(page, "Retake Quiz").click();
  await sees(heading(page, "Question 1 of 10"));
  await page.goto("/quiz");
  await sees(link(page, "Continue it"));
  expect(await figure(page, "Best score").innerText()).toBe("90%");
});

test("Submit waits until every question is answered", async () => {
  const { page } = await site.signedIn("/quiz");
  await startShortQuiz(page);
  await button(page, "Next").click();
  await answerAll(page, 10, 2);
  await seesNo(button(page, "Submit Quiz"));
  await button(page, "Go to question 1").click();
  await sees(heading(page, "Question 1 of 10"));
});

test("after a lapsed sign-in she submits the same answers without entering them again", async () => {
  const { page, email } = await site.signedIn("/quiz");
  await startShortQuiz(page);
  await page.route("**/choice", (route) => route.abort());
  await answerAll(page, 7);
  await page.context().clearCookies();
  await submitQuiz(page);
  await isAt(page, "/login");
  await sees(page.getByText(/Session expired. Please log in again.*not saved/));
  await logIn(page, email);
  await submitQuiz(page);
  await sees(heading(page, "Good"));
  expect(await figure(page, "Score").innerText()).toBe("70%");
});

test("choices made with no signal outlive the tab, and reach another device", async () => {
  const { page, email } = await site.signedIn("/quiz");
  await startShortQuiz(page);
  await page.route("**/choice", (route) => route.abort());
  const chosen = await answer(page, false);
  await sees(page.getByText(/No connection. Your answers are kept on this device/));
  const address = page.url();
  const reopened = await page.context().newPage();
  await page.close();
  await Promise.all([reopened.waitForResponse("**/choice"), reopened.goto(address)]);
  await sees(heading(reopened, "Question 2 of 10"));

  const laptop = await site.visit("/login", DESKTOP);
  await logIn(laptop, email);
  await isAt(laptop, "/learner-home-final");
  await laptop.goto("/quiz");
  await link(laptop, "Continue it").click();
  await button(laptop, "Previous").click();
  await expect.poll(() => option(laptop, chosen).isChecked()).toBe(true);
});

test("a waiting choice is sent when the signal is back, and a second tab catches up", async () => {
  const { page } = await site.signedIn("/quiz");
  await startShortQuiz(page);
  await sees(heading(page, "Question 1 of 10"));
  const second = await page.context().newPage();
  await second.goto(page.url());
  await sees(second.getByRole("radio").first());
  await page.context().setOffline(true);
  const chosen = await answer(page, true);
  await sees(page.getByText(/No connection/));
  await page.context().setOffline(false);
  await seesNo(page.getByText(/No connection/));
  await second.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expect.poll(() => option(second, chosen).isChecked()).toBe(true);
});

test.each([404, 500])(
  "with instant grading, a %i on completion falls back to a batch",
  async (status) => {
    const { page } = await site.signedIn("/quiz");
    await page.request.put("/quiz/preferences", { data: { "uiPreferences.instantGrading": true } });
    await page.reload();
    await startShortQuiz(page);
    await answerAll(page, 6);
    let completions = 0;
    await page.route("**/complete", (route) =>
      route.fulfill({ status, json: { tries: ++completions } }),
    );
    await submitQuiz(page);
    await sees(heading(page, "Good"));
    expect([completions, await figure(page, "Score").innerText()]).toEqual([1, "60%"]);
  },
);

test("a result leads to her mistakes and to a drill, and her scores to a chart", async () => {
  const { page } = await site.signedIn("/quiz");
  for (const correct of [5, 8]) {
    await page.goto("/quiz");
    await startShortQuiz(page);
    await answerAll(page, correct);
    await submitQuiz(page);
    await sees(button(page, `Retry my mistakes (${10 - correct})`));
  }
  await sees(page.getByText("A new personal best! 30 points higher than your last quiz."));
  await button(page, "Retry my mistakes (2)").click();
  await sees(heading(page, "Question 1 of 2"));
  await page.goBack();
  await button(page, "Drill this topic").click();
  await expect.poll(() => page.title()).toContain("Topic drill");
  await page.goto("/quiz");
  await sees(page.getByRole("img", { name: "Your scores, oldest first: 50%, 80%" }));
});

test("settings save at once and change the quiz", async () => {
  const { page } = await site.signedIn("/settings");
  for (const name of ["Instant grading", "Show timer", "Show progress"]) {
    await Promise.all([
      page.waitForResponse((reply) => reply.request().method() === "PUT"),
      field(page, name).click(),
    ]);
  }
  await field(page, "Number of questions").selectOption("15");
  await sees(page.getByText("Settings saved successfully!"));

  await page.goto("/quiz");
  await button(page, "Start Quiz").click();
  await sees(heading(page, "Question 1 of 15"));
  await sees(page.getByRole("timer"));
  await seesNo(page.getByRole("progressbar"));
  await answer(page, false);
  await button(page, "Check answer").click();
  await sees(page.getByText("Correct answer"));
  await seesNo(page.getByRole("radio"));
});
