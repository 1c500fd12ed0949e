import { expect, test } from "vitest";
import {
  button,
  field,
  heading,
  isAt,
  link,
  logIn,
  sees,
  seesNo,
  signUp,
} from "./support/actions.ts";
import { DESKTOP } from "./support/browser.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

test("a guest is sent to sign up from every guarded page, and returns to the one she wanted", async () => {
  const page = await site.visit();
  for (const path of [
    "/resources",
    "/learner-home-final",
    "/quiz",
    "/quiz/results/abc",
    "/settings",
  ]) {
    await page.goto(path);
    await isAt(page, "/signup");
  }
  await link(page.getByRole("main"), "Log In").click();
  await link(page.getByRole("main"), "Sign Up").click();
  await signUp(page, "return@example.com");
  await isAt(page, "/settings");
  for (const path of ["/", "/login", "/signup"]) {
    await page.goto(path);
    await isAt(page, "/learner-home-final");
  }
  await page.goto("/admin");
  await sees(heading(page, "Admin Access Required"));
});

test.each([
  ["/dashboard", "Please log in to access this page"],
  ["/admin", "Access Denied"],
  ["/chat", "No Skill Selected"],
  ["/chat?skillId=foot-care", "Log in to chat with a client"],
  ["/skill-simulation", "No Skill Selected"],
  ["/skill-simulation?skillId=juggling", "Invalid skill ID: juggling"],
  ["/no/such/page", "Page not found"],
])("%s tells a guest: %s", async (path, title) => {
  await sees(heading(await site.visit(path), title));
});

test("the forms say what is wrong, and keep what was typed", async () => {
  const { email } = await site.signedIn("/help");
  const page = await site.visit("/signup");
  const alert = page.getByRole("alert");
  await button(page, "Sign Up").click();
  await sees(alert.getByText("Please fill in all fields"));
  await signUp(page, email, { confirm: "something else" });
  await sees(alert.getByText("Passwords do not match"));
  await signUp(page, email, { password: "short" });
  await sees(alert.getByText("Password must be at least 6 characters long"));
  await signUp(page, email.toUpperCase());
  await sees(alert.getByText("An account with this email already exists."));
  expect(await field(page, "Full Name").inputValue()).toBe("Ana Reyes");

  await page.goto("/login?error=access_denied");
  await sees(alert.getByText("You denied access to your Google account."));
  await isAt(page, "/login");
  await button(alert, "Close").click();
  await seesNo(alert);
  await button(page, "Log In").click();
  await sees(alert.getByText("Please enter both email and password"));
  await logIn(page, email, "not the password");
  await sees(alert.getByText("That email or password is not right."));
  await logIn(page, email);
  await sees(page.getByText("Login successful! Redirecting..."));
  await isAt(page, "/learner-home-final");
});

test("a failed Google return goes back to the log-in page with its reason", async () => {
  const page = await site.visit("/auth-callback");
  await isAt(page, "/login");
  await sees(page.getByText("Authentication failed: No authentication token received"));
});

test("a lost connection is not mistaken for being logged out", async () => {
  const { page } = await site.signedIn("/help");
  await page.route("**/oauth/verify", (route) => route.abort());
  await page.goto("/settings");
  await sees(page.getByText("Unable to connect to authentication service"));
  await page.unrouteAll();
  await button(page, "Retry").click();
  await sees(heading(page, "Quiz Settings"));
});

test("she renames herself, logs out and in, and deletes her account", async () => {
  const { page, email } = await site.signedIn("/dashboard");
  await button(page, "Edit Profile").click();
  await field(page, "Name").fill("<b>Bea</b>");
  await button(page, "Save Changes").click();
  await sees(page.getByText("Profile updated successfully!"));
  await sees(heading(page, "Welcome, <b>Bea</b>!"));

  await button(page, "Logout").click();
  await isAt(page, "/login");
  await logIn(page, email);
  await link(page, "Your dashboard").click();
  await button(page, "Delete Account").click();
  await button(page.getByRole("dialog"), "Delete Account").click();
  await isAt(page, "/login");
  await logIn(page, email);
  await sees(page.getByText("That email or password is not right."));
});

test("the printed link makes the first admin, who reads notes and fills in the about page", async () => {
  const guest = await site.visit("/about-us");
  await field(guest, "Email").fill("guest@example.com");
  await field(guest, "Your note").fill("A question about foot care");
  await button(guest, "Send").click();
  await sees(guest.getByText("Your note was sent."));

  const page = await site.visit(await site.server.waitFor(/(\/admin\/claim#\S+)/), DESKTOP);
  await signUp(page, "admin@example.com");
  await button(page, "Make me the admin").click();
  await sees(link(page.getByRole("banner"), "Admin"));
  await link(page, "Inbox").click();
  await sees(button(page, /^Messages \(\d+\)$/));
  await sees(page.getByText("A question about foot care"));
  await link(page, "Site").click();
  await field(page, "Team member 1: name").fill("Test Admin");
  await link(page, "Inbox").click();
  await link(page, "Site").click();
  await field(page, "Team member 1: bio").fill("Runs the evening class.");
  await button(page, "Save").click();
  await sees(page.getByText("Saved."));

  const team = field(page, "Who runs this site");
  await team.fill("Mine");
  const theirs = { ...(await (await page.request.get("/api/site")).json()), team: "Theirs" };
  await page.request.put("/api/admin/site", { data: theirs });
  await button(page, "Save").click();
  await sees(page.getByText("Another admin changed these settings."));
  expect(await team.inputValue()).toBe("Mine");
  await button(page, "Discard changes").click();
  await expect.poll(() => team.inputValue()).toBe("Theirs");

  await guest.reload();
  await guest.getByText("About Test").click();
  await sees(guest.getByText("Runs the evening class."));
});

test("a log-out with no signal still logs her out, and reaches the server later", async () => {
  const { page } = await site.signedIn("/dashboard");
  await page.route("**/logout", (route) => route.abort());
  await button(page, "Logout").click();
  await sees(heading(page, "Log In"));
  await page.unrouteAll();
  await page.goto("/dashboard");
  await sees(heading(page, "Please log in to access this page"));
  expect((await page.request.get("/oauth/verify")).status()).toBe(401);
});
