import { expect, test } from "vitest";
import { HAND_HYGIENE_LINES as LINES } from "../src/server/testing/content.ts";
import {
  button,
  choice,
  field,
  figure,
  heading,
  link,
  rate,
  say,
  sees,
  seesNo,
} from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

async function openChat(mode, device) {
  const { page } = await site.signedIn("/chat?skillId=hand-hygiene", device);
  await choice(page, mode).click();
  await sees(page.getByText("I was just watching the birds"));
  return page;
}

test("Hard shows the tasks, holds her to the order, and resumes after a reload", async () => {
  const page = await openChat("Hard", DESKTOP);
  const tasks = page.getByRole("complementary");
  expect(await button(page, "Complete Session").isDisabled()).toBe(true);
  await say(page, LINES["address-client"]);
  await say(page, LINES["apply-soap"]);
  await sees(page.getByText("It is too soon for that step."));
  await field(page, "What you say and do").fill("Half a thought");
  await page.goto("/chat?skillId=hand-hygiene");
  await button(page, "Continue your unfinished chat").click();
  await page.reload();
  await sees(tasks.getByText("1 of 9"));
  expect(await field(page, "What you say and do").inputValue()).toBe("Half a thought");
  await button(tasks, "Broad").click();
  await sees(tasks.getByText("Completed: Greet the client with respect"));
});

test("Extra Hard has no tasks, flags an off-topic line, and explains a Not yet", async () => {
  const page = await openChat("Extra Hard");
  await seesNo(page.getByRole("complementary"));
  await say(page, "Who won the football game last night?");
  await button(page, "Got it!").click();
  await seesNo(page.getByText("Let's stay on the skill."));
  await say(page, "I scrub my hands for 8 seconds");
  await rate(page);
  await sees(heading(page, "Not yet"));
  const first = page.getByRole("main").getByRole("listitem").first();
  expect(await first.innerText()).toMatch(/Done wrong\s+Critical step[^]*8 seconds/);
});

test("a pass that left out the soap says that real care needs it", async () => {
  const page = await openChat("Easy");
  for (const [stepId, line] of Object.entries(LINES))
    if (stepId !== "apply-soap") await say(page, line);
  await rate(page);
  await sees(heading(page, "Pass"));
  await sees(page.getByText("one that real care needs: Put soap on your hands."));
});

test("a message whose reply is lost is kept, and counts once when sent again", async () => {
  const page = await openChat("Easy");
  await page.route("**/chat/message", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await field(page, "What you say and do").fill(LINES["turn-on-water"]);
  await button(page, "Send").click();
  await sees(page.getByText("Error: Could not get a response."));
  await button(page, "Send").click();
  // Until the reply is in, the draft is kept, and a reload would show it a second time.
  await sees(button(page, "I did say that"));
  await seesNo(page.getByText("is answering"));
  await page.reload();
  await expect.poll(() => page.getByText(LINES["turn-on-water"]).count()).toBe(1);
});

test("a result that could not be saved says so, and can be saved again", async () => {
  const page = await openChat("Easy");
  await say(page, LINES["turn-on-water"]);
  await page.route("**/chat-sim", (route) => route.abort(), { times: 1 });
  await rate(page);
  await sees(page.getByText("Your result was not saved."));
  await button(page, "Save again").click();
  await sees(heading(page, "Not yet"));
});

test("an unknown skill is named", async () => {
  const { page } = await site.signedIn("/chat?skillId=juggling");
  await sees(page.getByText('Error: Skill "juggling" not found. Please select a valid skill.'));
});

test("the worked example is open only the first time, and a hint is kept and counted", async () => {
  const page = await openChat("Easy");
  const warning = page.getByText("The real exam scores what you do, not what you say.");
  await sees(warning);
  await say(page, LINES["address-client"]);
  await button(page, "Hint").click();
  await sees(page.getByText("Start the water running."));
  await page.reload();
  await sees(page.getByText("Start the water running."));
  await rate(page);
  expect(await figure(page, "Hints used").innerText()).toBe("1");
  await link(page, "Practice again").click();
  await choice(page, "Extra Hard").click();
  await sees(page.getByText("How this works"));
  expect(await warning.isVisible()).toBe(false);
  await seesNo(button(page, "Hint"));
});

test("the debrief links each step to a page, and “I did say that” reaches the inbox", async () => {
  const page = await openChat("Easy");
  await say(page, "Abracadabra, Mrs. Lee");
  await rate(page);
  const lather = page.getByRole("listitem").filter({ hasText: "Rub up a lather" });
  await button(lather, "Read more").click();
  await sees(page.getByRole("dialog").getByText("20 seconds"));
  await button(page, "Close").click();
  await button(lather, "I did say that").click();
  await field(page, "Abracadabra, Mrs. Lee").check();
  await button(page, "Send report").click();
  await sees(lather.getByText("Your report was sent."));

  const admin = await site.signedIn("/admin/inbox", DESKTOP, { isAdmin: true });
  await sees(admin.page.getByText("Message: Abracadabra, Mrs. Lee"));
});
