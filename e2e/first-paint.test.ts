import { expect, test } from "vitest";
import { button, heading, isAt, link, sees } from "./support/actions.ts";
import { useSite } from "./support/site.ts";

const site = useSite({ EXAMINER_MODEL: "off" });
const HOME = "/learner-home-final";

test("the landing page shows before its script, which then takes it over in place", async () => {
  const page = await site.visit();
  const held = [];
  await page.route("**/assets/index-*.js", (route) => held.push(route));
  await page.goto("/", { waitUntil: "commit" });
  await sees(link(page.getByRole("main"), "Log In"));
  const title = await page.getByRole("heading", { level: 1 }).elementHandle();
  await page.evaluate(() => scrollTo(0, 500));
  const checked = page.waitForResponse("**/oauth/verify");
  await held[0].continue();
  await checked;
  expect(await title.evaluate((node) => [node.isConnected, scrollY])).toEqual([true, 500]);
  await button(page, "Menu").click();
  await sees(link(page.getByRole("banner"), "Flashcards"));
});

test("a learner is never sent the landing page", async () => {
  const { page } = await site.signedIn("/");
  await isAt(page, HOME);
  expect(await (await page.request.get("/")).text()).toContain('<div id="root"></div>');
});

test("the learner home asks for its data before its script arrives, and only once", async () => {
  const { page } = await site.signedIn("/help");
  const [held, asked] = [[], []];
  await page.route("**/assets/index-*.js", (route) => held.push(route));
  page.on("request", (request) => request.url().endsWith("/api/skills") && asked.push(request));
  await page.goto(HOME, { waitUntil: "commit" });
  await sees(heading(page, "CNA Skills Learning Hub"));
  await expect.poll(() => asked.length).toBe(1);
  await held[0].continue();
  await sees(heading(page, "Today"));
  expect(asked).toHaveLength(1);
});

test("a learner whose sign-in has gone is led to her account, not to a second one", async () => {
  const { page } = await site.signedIn(HOME);
  await sees(heading(page, "Today"));
  await page.context().clearCookies();
  await page.reload();
  await isAt(page, "/signup");
  await link(page, "Use my account").click();
  await isAt(page, "/login");
});
