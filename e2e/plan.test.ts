import { expect, test } from "vitest";
import {
  answer,
  answerAll,
  button,
  choice,
  field,
  heading,
  link,
  sees,
  seesNo,
  submitQuiz,
} from "./support/actions.ts";
import { PHONE } from "./support/browser.ts";
import { useSite } from "./support/site.ts";

const site = useSite();
const HOME = "/learner-home-final";

test("she takes the check, gives her date and state, and is told what that means", async () => {
  const { page } = await site.signedIn(HOME, { ...PHONE, timezoneId: "Pacific/Honolulu" });
  await sees(
    page.getByRole("region", { name: "Written test" }).getByText("Not enough practice to say"),
  );
  await button(page, "Start: Starting check").click();

  await sees(heading(page, "Question 1 of 10"));
  await button(page, "Ask a question").click();
  await button(page, "Close").click();
  await answer(page, true);
  await answerAll(page, 4);
  await submitQuiz(page);
  await sees(heading(page, "Keep Studying"));
  await link(page, "Bedside").click();
  await sees(page.getByText("You have answered 9 of the 60"));
  await sees(page.getByText("1-day streak"));
  await sees(page.getByText("Questions on a topic that you missed."));

  const inFiveDays = new Date(Date.now() + 5 * 86_400_000).toLocaleDateString("sv", {
    timeZone: "Pacific/Honolulu",
  });
  await button(page, "Set your exam date").click();
  await field(page, "Exam date").fill(inFiveDays);
  await field(page, "Your state").selectOption("Texas");
  await field(page, "Time each day").selectOption("10 minutes");
  await button(page, "Save").click();
  await sees(page.getByText("5 days to your exam."));
  await sees(page.getByText("10 minutes a day is too little."));
  await sees(page.getByText("Texas's exam is different: it is given by Prometric"));
  await sees(page.getByText("60 questions in 90 minutes"));

  await button(page, "Start: Mock written exam").click();
  await button(page, "Start the clock").click();
  await sees(heading(page, "Question 1 of 70"));
  await seesNo(button(page, "Ask a question"));
  await link(page, "Bedside").click();
  await sees(page.getByText("Your mock exam is still running."));
  await sees(button(page, "Ask a question"));
});

test("Ask is closed on Extra Hard, which the plan's link puts first", async () => {
  const { page } = await site.signedIn("/skill-simulation?skillId=foot-care&level=extraHard");
  expect(await page.getByRole("main").getByRole("listitem").first().innerText()).toMatch(
    /Extra Hard\s+In your plan/,
  );
  await choice(page, "Extra Hard").click();
  await seesNo(button(page, "Ask a question"));
});

test("when the plan cannot be had, her next skill takes its place", async () => {
  const { page } = await site.signedIn("/help");
  await page.route("**/plan/today*", (route) => route.fulfill({ status: 500 }));
  await page.goto(HOME);
  await sees(link(page, "Start the simulation"));
});
