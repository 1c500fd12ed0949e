import { describe, expect, test } from "vitest";
import { MINUTE } from "#server/platform";
import { PASSWORD, useServer } from "../testing/app.ts";
import { useMailServer } from "../testing/mail.ts";

const mail = useMailServer();
const server = useServer(() => ({
  ...mail.settings(),
  PUBLIC_URL: "https://bedside.example",
  RATE_LIMITS: "on",
}));
const NEW = "a new and longer one";

const logIn = (client, email, password) => client.send("POST", "/auth/login", { email, password });
const isSignedIn = async (client) => (await client.send("GET", "/oauth/verify")).status === 200;
const forgot = (email, headers) =>
  server.guest().send("POST", "/auth/forgot-password", { email }, headers);
const reset = (client, link, password = NEW) =>
  client.send("POST", "/auth/reset-password", { token: link.hash.slice(1), password });

async function onTwoDevices() {
  const [phone, laptop] = [await server.learner(), server.guest()];
  await logIn(laptop, phone.user.email, PASSWORD);
  return { phone, laptop, email: phone.user.email };
}

describe("changing the password", () => {
  test("needs the old one, keeps this device, ends the others, and tells her by mail", async () => {
    const { phone, laptop, email } = await onTwoDevices();
    const change = (currentPassword, newPassword) =>
      phone.send("PUT", "/auth/password", { currentPassword, newPassword });
    expect((await change("a guess", NEW)).status).toBe(403);
    expect((await change(PASSWORD, "short")).body.field).toBe("newPassword");
    expect(await isSignedIn(laptop)).toBe(true);

    await change(PASSWORD, NEW);
    expect([await isSignedIn(phone), await isSignedIn(laptop)]).toEqual([true, false]);
    expect((await logIn(laptop, email, PASSWORD)).status).toBe(401);
    expect((await logIn(laptop, email, NEW)).status).toBe(200);
    expect((await mail.linkTo(email)).pathname).toBe("/forgot-password");
  });

  test("is no way to guess it", async () => {
    const learner = await server.learner();
    const guess = (currentPassword) =>
      learner.send("PUT", "/auth/password", { currentPassword, newPassword: NEW });
    for (let count = 0; count < 10; count++) await guess("a guess");
    expect((await guess(PASSWORD)).status).toBe(429);
  });
});

test("she can log out everywhere else", async () => {
  const { phone, laptop } = await onTwoDevices();
  const stranger = await server.learner();
  await phone.post("/auth/logout-others");
  expect(await Promise.all([phone, laptop, stranger].map(isSignedIn))).toEqual([true, false, true]);
});

describe("a reset by mail", () => {
  test("links to the public address, works once, and ends every other session and link", async () => {
    const { phone, laptop, email } = await onTwoDevices();
    await forgot(email.toUpperCase(), { host: "other.example" });
    const older = await mail.linkTo(email);
    await forgot(email);
    const link = await mail.linkTo(email, 2);
    expect(older.origin + older.pathname).toBe("https://bedside.example/reset-password");

    const tablet = server.guest();
    expect((await reset(tablet, link, "short")).status).toBe(400);
    expect((await reset(tablet, link)).body.user.email).toBe(email);
    expect(await Promise.all([tablet, phone, laptop].map(isSignedIn))).toEqual([
      true,
      false,
      false,
    ]);
    for (const used of [link, older])
      expect((await reset(phone, used, "another one")).status).toBe(403);
    expect((await logIn(phone, email, NEW)).status).toBe(200);
  });

  test("expires after 30 minutes", async () => {
    const { email } = (await server.learner()).user;
    await forgot(email);
    const link = await mail.linkTo(email);
    server.clock.advance(30 * MINUTE);
    expect((await reset(server.guest(), link)).status).toBe(403);
  });

  test("does not say who has an account, and cannot flood an inbox", async () => {
    const { email } = (await server.learner()).user;
    const statuses = async (to) =>
      (await Promise.all([1, 2, 3, 4].map(() => forgot(to)))).map(({ status }) => status).sort();
    for (const to of ["nobody@example.com", email])
      expect(await statuses(to)).toEqual([200, 200, 200, 429]);
    await server.restart();
    expect([mail.sentTo(email).length, mail.sentTo("nobody@example.com").length]).toEqual([3, 0]);
  });

  test.each([
    ["someone else's", "other@example.com", false],
    ["her own", undefined, true],
  ])("keeps a link to %s Google account: %s, %s", async (googleId, otherEmail, isKept) => {
    const { _id, email } = (await server.learner()).user;
    await server.db
      .updateTable("users")
      .set({ googleId, googleEmail: otherEmail ?? email })
      .where("id", "=", _id)
      .execute();
    await forgot(email);
    const { body } = await reset(server.guest(), await mail.linkTo(email));
    expect(body.user.googleEmail).toBe(isKept ? email : null);
  });
});

describe("with no mail server", () => {
  const plain = useServer();

  test("she is told whom to ask", async () => {
    const { body } = await plain
      .guest()
      .send("POST", "/auth/forgot-password", { email: "a@example.com" });
    expect(body.message).toContain("Ask the people who run it");
  });
});
