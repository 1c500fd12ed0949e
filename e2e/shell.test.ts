import { expect, test } from "vitest";
import { button, heading, link, sees } from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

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
