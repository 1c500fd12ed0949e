import { describe, expect, test } from "vitest";
import { skillNamed } from "../src/server/testing/content.ts";
import {
  answer,
  button,
  choice,
  heading,
  isAt,
  link,
  logIn,
  sees,
  seesNo,
} from "./support/actions.ts";
import { PHONE } from "./support/browser.ts";
import { gather, perform } from "./support/lab.ts";
import { PASSWORD, useSite } from "./support/site.ts";

const site = useSite();
const DEVICE = { ...PHONE, serviceWorkers: "allow" };
const HOME = "/learner-home-final";
const skill = skillNamed("denture-cleaning");

async function savedAndOffline() {
  const { page, email } = await site.signedIn(HOME, DEVICE);
  await button(page, "Save for offline").click();
  await page.getByText("Saved for offline").waitFor({ timeout: 60_000 });
  await page.context().setOffline(true);
  return { page, email };
}

async function rateOneCard(page) {
  await page.goto("/flashcards/study");
  await button(page, "Show answer").click();
  await choice(page, "Easily").click();
  await sees(heading(page, "14 left"));
}

async function takeQuiz(page, reloadAt) {
  await page.goto("/quiz");
  await button(page, "Start Quiz").click();
  for (let number = 1; number <= 10; number++) {
    if (number === reloadAt) await page.reload();
    await sees(heading(page, `Question ${number} of 10`));
    await answer(page, number <= 8);
    await button(page, "Check answer").click();
    await sees(button(page, "Read about this"));
    await button(page, "Next").click();
  }
  await sees(heading(page, "8 of 10 right"));
}

async function workOnServer(request) {
  const read = async (path) => (await request.get(path)).json();
  const [stats, cards, today] = await Promise.all(
    ["/progress/stats", "/api/flashcards/stats", "/api/plan/today"].map(read),
  );
  return {
    quizzes: stats.quiz.attempts,
    simulations: stats.simulation.attempts,
    reviews: cards.days.at(-1).reviews,
    forReadiness: today.readiness.written.answers,
  };
}
const NOTHING = { quizzes: 0, simulations: 0, reviews: 0, forReadiness: 0 };

test("it can be installed", async () => {
  const page = await site.visit("/", DEVICE);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every context that a test opens is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data)).toMatchObject({
    name: "Bedside",
    display: "standalone",
  });
});

test("after one tap, everything but chat works with no connection, and syncs once", async () => {
  const { page } = await savedAndOffline();
  await page.goto("/study/guide-foot-care");
  await sees(page.getByText("You are offline."));
  await page.locator("main [aria-haspopup]").first().click();
  await sees(page.getByRole("dialog").getByRole("button", { name: /^Hear/ }));

  await page.goto("/chat?skillId=foot-care");
  await sees(heading(page, "Chat needs a connection"));

  await rateOneCard(page);
  await page.goto("/flashcards");
  await sees(heading(page, "0 to review, 14 new"));
  await takeQuiz(page, 4);

  await page.goto(`/skill-simulation?skillId=${skill.id}`);
  await choice(page, "Easy").click();
  await gather(page, skill);
  await perform(page, skill);
  await button(page, "Complete Scenario").click();
  await sees(heading(page, "Pass"));
  await page.goto(HOME);
  await sees(page.getByText("Your work is kept on this phone."));

  // The server takes each thing, but its first answer is lost on the way back.
  const lost = new Set();
  await page.context().route(/reviews|offline\/quizzes|patient-sim/, async (route) => {
    if (lost.has(route.request().url())) return route.continue();
    await route.fetch();
    lost.add(route.request().url());
    return route.abort();
  });
  await page.context().setOffline(false);
  await expect.poll(() => lost.size).toBe(3);
  await page.reload();
  await expect
    .poll(() =>
      page.evaluate(() =>
        ["outbox", "cards.unsent", "quizzes.unsent"].map((key) => localStorage[`bedside.${key}`]),
      ),
    )
    .toEqual(["[]", "[]", "[]"]);
  expect(await workOnServer(page.request)).toEqual({
    quizzes: 1,
    simulations: 1,
    reviews: 1,
    forReadiness: 0,
  });

  await page.context().setOffline(true);
  await page.goto("/flashcards/study");
  await sees(heading(page, "14 left"));
});

describe("on a shared phone", () => {
  test("her work waits out an expired sign-in and another learner, who sees nothing of hers", async () => {
    const { page, email } = await savedAndOffline();
    await rateOneCard(page);
    await takeQuiz(page);
    await page.context().clearCookies();
    await page.context().setOffline(false);
    await page.goto("/login");

    const other = `other-${email}`;
    await page.request.post("/auth/register", {
      data: { name: "Bea Tran", email: other, password: PASSWORD },
    });
    await page.goto(HOME);
    await sees(button(page, "Save for offline"));
    await page.clock.fastForward(31_000);
    await page.goto("/offline/quiz");
    await sees(heading(page, "No questions are saved on this phone"));
    expect(await workOnServer(page.request)).toEqual(NOTHING);

    await page.goto("/dashboard");
    await button(page, "Logout").click();
    await isAt(page, "/login");
    await logIn(page, email);
    await isAt(page, HOME);
    await expect
      .poll(() => workOnServer(page.request))
      .toEqual({ ...NOTHING, quizzes: 1, reviews: 1 });
  });

  test("logging out with no connection leaves nobody signed in, and nothing saved", async () => {
    const { page } = await savedAndOffline();
    await page.goto("/dashboard");
    await button(page, "Logout").click();
    await isAt(page, "/login");
    await page.goto(HOME);
    await isAt(page, "/signup");
    await seesNo(link(page, "Your dashboard"));
    expect(
      (await page.evaluate(() => caches.keys())).filter((name) => name.startsWith("bedside")),
    ).toEqual([]);
  });
});

test("progress made after saving shows offline too", async () => {
  const { page } = await savedAndOffline();
  await page.context().setOffline(false);
  await page.goto(`/skill-simulation?skillId=${skill.id}`);
  await choice(page, "Easy").click();
  await gather(page, skill);
  await perform(page, skill);
  await button(page, "Complete Scenario").click();
  await sees(page.getByText("Your progress is saved."));
  await link(page, "Back to Today").click();
  await sees(page.getByText("2%", { exact: true }));
  await page.context().setOffline(true);
  await page.reload();
  await sees(page.getByText("Your plan and your streak will be back"));
  await sees(page.getByText("2%", { exact: true }));
});
