import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { useMailServer } from "../src/server/testing/mail.ts";
import {
  button,
  field,
  figure,
  heading,
  isAt,
  link,
  logIn,
  sees,
  seesNo,
} from "./support/actions.ts";
import { PHONE } from "./support/browser.ts";
import { useGoogle } from "./support/google.ts";
import { PASSWORD, useSite } from "./support/site.ts";

const google = useGoogle();
const mail = useMailServer();
const site = useSite(() => ({ ...google.settings, ...mail.settings() }));
const newEmail = (name = "gia") => `${name}-${randomUUID()}@example.com`;

async function allow(page, account) {
  await field(page, "Account").fill(account);
  await button(page, "Allow").click();
}

async function atGoogle() {
  const page = await site.visit("/login");
  await button(page, "Sign in with Google").click();
  await sees(field(page, "Account"));
  return page;
}

/** Goes to Google with one part of the request changed, as a stolen or swapped code would have. */
async function atGoogleWith(name, value) {
  const page = await site.visit();
  const url = new URL((await page.request.get("/request", { maxRedirects: 0 })).headers().location);
  url.searchParams.set(name, value);
  await page.goto(url.href);
  return page;
}

async function expectRefusal(page, message) {
  await sees(page.getByRole("alert").getByText(message));
  await isAt(page, "/login");
  expect((await page.request.get("/oauth/verify")).status()).toBe(401);
}

test("she signs up with Google, by one exchange of a token that works once, and comes back later", async () => {
  const [page, email, exchanges] = [await atGoogle(), newEmail(), []];
  page.on(
    "request",
    (request) => request.url().endsWith("exchange-token") && exchanges.push(request.postDataJSON()),
  );
  await allow(page, email.toUpperCase());
  await sees(heading(page, "Welcome, Gia Lopez!"));
  await sees(page.getByText("You are signed in."));
  await seesNo(page.getByRole("alert"));
  expect(await figure(page, "Sign-in method").innerText()).toBe("Google");
  expect([
    ...google.requests.find(({ pathname }) => pathname === "/auth").searchParams.keys(),
  ]).toEqual(expect.arrayContaining(["state", "nonce", "code_challenge"]));
  expect(exchanges).toHaveLength(1);
  expect((await page.request.post("/oauth/exchange-token", { data: exchanges[0] })).status()).toBe(
    401,
  );
  await page.reload();
  await sees(page.getByText(email).first());
  await seesNo(page.getByText("You are signed in."));

  const later = await atGoogle();
  await allow(later, email.toUpperCase());
  expect(await figure(later, "User ID").innerText()).toBe(
    await figure(page, "User ID").innerText(),
  );
});

test("the service worker leaves both legs of the trip to the server", async () => {
  const page = await site.visit("/login", { ...PHONE, serviceWorkers: "allow" });
  await sees(heading(page, "Log In"));
  await page.clock.fastForward(5000);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), {
      timeout: 60_000,
    })
    .toBe(true);
  const legs = [];
  page.on(
    "response",
    (response) =>
      /api\/(request|oauth\/callback)/.test(response.url()) &&
      legs.push([response.status(), response.fromServiceWorker()]),
  );
  await button(page, "Sign in with Google").click();
  await allow(page, newEmail());
  await sees(heading(page, "Welcome, Gia Lopez!"));
  expect(legs).toEqual([
    [302, false],
    [302, false],
  ]);
});

test("the token signs in no other browser", async () => {
  const page = await atGoogle();
  await page.route("**/exchange-token", () => undefined);
  await allow(page, newEmail());
  await page.waitForURL("**/auth-callback?*");
  const other = await site.visit(page.url());
  await expectRefusal(other, "Authentication failed: Invalid or expired authentication token");
});

test("access_denied", async () => {
  const page = await atGoogle();
  await button(page, "Deny").click();
  await expectRefusal(page, "You denied access to your Google account.");
});

test("no_code", async () => {
  const page = await atGoogle();
  await page.goto("/api/oauth/callback");
  await expectRefusal(page, "No authorization code received from Google.");
});

test.each([
  ["state", "other"],
  ["nonce", "other"],
  ["code_challenge", "a".repeat(43)],
])("auth_failed, for another %s", async (name, value) => {
  const page = await atGoogleWith(name, value);
  await allow(page, newEmail());
  await expectRefusal(page, "Authentication failed. Please try again.");
});

test("invalid_data, for an email that Google has not verified", async () => {
  const page = await atGoogle();
  await allow(page, newEmail("unverified"));
  await expectRefusal(page, "Invalid user data received from Google.");
});

test("google_api_error", async () => {
  const page = await atGoogle();
  google.isTokenEndpointDown = true;
  onTestFinished(() => (google.isTokenEndpointDown = false));
  await allow(page, newEmail());
  await expectRefusal(page, "Failed to get user data from Google. Please try again.");
});

async function linkGoogle(page, account) {
  await button(page, "Link Google").click();
  await field(page, "Current password").fill(PASSWORD);
  await button(page.getByRole("dialog"), "Link Google").click();
  await allow(page, account);
}

test("an email that has a password is never merged, until she links it from the dashboard", async () => {
  const { page, email } = await site.signedIn("/dashboard");
  const first = await atGoogle();
  await allow(first, email);
  await expectRefusal(first, "An account with this email already exists.");

  await linkGoogle(page, email);
  await sees(page.getByText("Google is linked."));
  const second = await atGoogle();
  await allow(second, email);
  await sees(heading(second, "Welcome, Ana Reyes!"));

  const rival = await site.signedIn("/dashboard");
  await linkGoogle(rival.page, email);
  await sees(rival.page.getByText("That Google account is linked to another account here."));
});

test("she resets a forgotten password by mail, changes it, and downloads her data", async () => {
  const { page: phone, email } = await site.signedIn("/dashboard");
  const page = await site.visit("/login");
  await link(page, "Forgot your password?").click();
  await sees(heading(page, "Forgot your password?"));
  await field(page, "Email").fill(email);
  await button(page, "Send me a link").click();
  await page.goto((await mail.linkTo(email)).href);
  const choose = async (password) => {
    for (const label of ["New password", "Confirm Password"])
      await field(page, label).fill(password);
  };
  await choose("second password");
  await button(page, "Save and log in").click();
  await sees(page.getByText("Your new password is saved."));

  await button(page, "Change password").click();
  await field(page, "Current password").fill("second password");
  await choose("third password");
  await button(page.getByRole("dialog"), "Change password").click();
  await sees(page.getByText("Your password is changed"));
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download my data").click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).users[0].email).toBe(email);

  await phone.goto("/login");
  await logIn(phone, email, "third password");
  await isAt(phone, "/learner-home-final");
});

test("an admin finds a learner, makes her a password link, and makes her an admin", async () => {
  const learner = await site.signedIn("/help");
  const { page } = await site.signedIn("/admin/users", undefined, { isAdmin: true });
  await field(page, "Search by name or email").fill(learner.email);
  await button(page, `Password link: ${learner.email}`).click();
  const guest = await site.visit(await field(page, `Link for ${learner.email}`).inputValue());
  await sees(field(guest, "New password"));
  await button(page, "Close").click();
  await button(page, `Make admin: ${learner.email}`).click();
  await button(page.getByRole("dialog"), "Make admin").click();
  await sees(button(page, `Remove admin: ${learner.email}`));
  await learner.page.goto("/admin");
  await sees(heading(learner.page, "Admin"));
});
