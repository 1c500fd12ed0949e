import { test } from "vitest";
import {
  answerAll,
  button,
  field,
  link,
  sees,
  seesNo,
  startShortQuiz,
  submitQuiz,
} from "./support/actions.ts";
import { PHONE } from "./support/browser.ts";
import { useSite } from "./support/site.ts";

// A hit rate counts every learner's answers, so no other quiz may be taken on this site.
const site = useSite();

test("a reported question is corrected by an admin, and the old result says so", async () => {
  const { page } = await site.signedIn("/quiz", PHONE, { isAdmin: true });
  await startShortQuiz(page);
  await answerAll(page, 10);
  await submitQuiz(page);
  await button(page, "Report a problem").click();
  await field(page, "What is wrong?").fill("This is hard to read.");
  await button(page, "Send report").click();
  await sees(page.getByText("Your report was sent."));
  const result = page.url();

  await page.goto("/admin/inbox");
  await page.getByRole("main").getByRole("listitem").getByRole("link").click();
  await sees(page.getByText("100% right of 1"));
  const stem = await field(page, "Question").inputValue();
  await field(page, "Why it is right").fill("Said more simply.");
  await page.reload();
  await button(page, "Save question").click();
  await sees(page.getByText("Question saved."));
  await field(page, "Reviewer's name").fill("Test Reviewer");
  await field(page, "Credential").fill("RN");
  await button(page, "Record sign-off").click();
  await sees(page.getByText(/Signed off by Test Reviewer/));
  await link(page, "Questions").click();
  await field(page, "Show").selectOption("Added or corrected here");
  await sees(page.getByText("1 question", { exact: true }));
  await sees(link(page, stem));

  await page.goto(result);
  await sees(page.getByText(/This question was corrected after you took it/));
  await seesNo(page.getByText("Said more simply."));
});
