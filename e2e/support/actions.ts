import { expect } from "vitest";
import { content } from "../../src/server/testing/content.ts";
import { PASSWORD } from "./site.ts";

const literally = (text) => text.replace(/[^\w ]/g, "\\$&");
const pageOf = (scope) => scope.page?.() ?? scope;
/** A hard word in a sentence acts as a button too, and may have a control's name. */
export const button = (scope, name) =>
  scope.getByRole("button", { name, exact: true }).and(pageOf(scope).locator(":not(span)"));
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const heading = (scope, name) => scope.getByRole("heading", { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const choice = (scope, title) =>
  scope.getByRole("button", { name: new RegExp(`^${literally(title)}`) });

export const sees = (locator) =>
  expect.poll(() => locator.first().isVisible(), { message: String(locator) }).toBe(true);
export const seesNo = (locator) =>
  expect.poll(() => locator.count(), { message: String(locator) }).toBe(0);
export const isAt = (page, path) =>
  expect.poll(() => page.url().replace(/^http:\/\/[^/]+/, "")).toBe(path);
export const figure = (page, label) =>
  page.locator("dl > div").filter({ hasText: label }).locator("dd");

export async function signUp(page, email, { password = PASSWORD, confirm = password } = {}) {
  await field(page, "Full Name").fill("Ana Reyes");
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await field(page, "Confirm Password").fill(confirm);
  await button(page, "Sign Up").click();
}

export async function logIn(page, email, password = PASSWORD) {
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await button(page, "Log In").click();
}

export async function say(page, line) {
  await field(page, "What you say and do").fill(line);
  await Promise.all([page.waitForResponse("**/chat/message"), button(page, "Send").click()]);
  await seesNo(page.getByText("is answering"));
}

export async function rate(page) {
  await button(page, "Complete Session").click();
  await field(page, "4 stars").check();
  await button(page, "Submit").click();
}

/** Picks the right or a wrong option of the question on screen, and gives back its text. */
export async function answer(page, isRight) {
  const stem = await page.locator("legend").innerText();
  const { key, distractors } = content.bank.questions.find((question) => question.stem === stem);
  const { text } = isRight ? key : distractors[0];
  await option(page, text).check();
  return text;
}

/** One option may be part of another, so the whole text after its letter must match. */
export const option = (page, text) =>
  page.getByRole("radio", { name: new RegExp(`^[A-D] ${literally(text)}$`) });

export async function startShortQuiz(page) {
  await page.getByText("Customize").click();
  await field(page, "Number of questions").fill("10");
  await button(page, "Start Quiz").click();
}

export async function answerAll(page, correct, from = 1) {
  for (let number = from; number <= 10; number++) {
    await sees(heading(page, `Question ${number} of 10`));
    await answer(page, number <= correct);
    if (number < 10) await button(page, "Next").click();
  }
}

export async function submitQuiz(page) {
  await button(page, "Submit Quiz").click();
  await button(page.getByRole("dialog"), "Submit").click();
}
