import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "#server/platform";
import { PASSWORD, useServer } from "../testing/app.ts";
import { startQuiz } from "../testing/practice.ts";
import { createAdmins } from "./admins.ts";

describe("accounts", () => {
  const server = useServer();
  const logIn = (client, email, password = PASSWORD) =>
    client.send("POST", "/auth/login", { email, password });

  test("registering signs her in as a learner, whatever role she asks for", async () => {
    const client = server.guest();
    const details = { name: " Ana Reyes ", email: "ana@example.com", password: PASSWORD };
    const reply = await client.send("POST", "/auth/register", {
      ...details,
      role: "admin",
      isAdmin: true,
    });
    expect(reply.status).toBe(201);
    expect(reply.body.user).toMatchObject({ name: "Ana Reyes", role: "learner", isAdmin: false });
    expect(reply.text).not.toMatch(/argon|password"/i);
    expect(reply.headers["set-cookie"]).toMatch(/HttpOnly; SameSite=Lax$/);
    expect(await client.get("/oauth/verify")).toEqual(reply.body);
    expect(await client.get("/oauth/profile")).toEqual(reply.body.user);
  });

  test("email ignores case and stray spaces", async () => {
    const details = { name: "Aide", password: PASSWORD };
    await server.guest().post("/auth/register", { ...details, email: "aide@example.com" });
    expect((await logIn(server.guest(), " Aide@Example.com ")).status).toBe(200);
    const again = await server
      .guest()
      .send("POST", "/auth/register", { ...details, email: "AIDE@example.com " });
    expect(again).toMatchObject({
      status: 409,
      body: { message: "An account with this email already exists." },
    });
  });

  test("two sign-ups at once with one email make one account", async () => {
    const details = { name: "Twin", email: "twin@example.com", password: PASSWORD };
    const replies = await Promise.all(
      [1, 2].map(() => server.guest().send("POST", "/auth/register", details)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test.each([
    { password: "12345", status: 400 },
    { password: "123456", status: 201 },
  ])("a password of $password gets $status", async ({ password, status }) => {
    const details = { name: "Kim", email: `kim${password}@example.com`, password };
    expect((await server.guest().send("POST", "/auth/register", details)).status).toBe(status);
  });

  test("an accented password works however the keyboard encodes it", async () => {
    const password = "contraseña larga";
    await server
      .guest()
      .post("/auth/register", { name: "Sol", email: "sol@example.com", password });
    expect((await logIn(server.guest(), "sol@example.com", password.normalize("NFD"))).status).toBe(
      200,
    );
  });

  test("a wrong password and an unknown email get the same answer", async () => {
    const { user } = await server.learner();
    const wrong = await logIn(server.guest(), user.email, "not the password");
    expect(wrong.status).toBe(401);
    expect((await logIn(server.guest(), "nobody@example.com")).body).toEqual(wrong.body);
  });

  test("only hashes are stored", async () => {
    const { user, cookies } = await server.learner();
    const row = await server.db
      .selectFrom("users")
      .selectAll()
      .where("id", "=", user._id)
      .executeTakeFirst();
    expect(row.passwordHash).toMatch(/^\$argon2id\$/);
    const sessions = await server.db
      .selectFrom("sessions")
      .selectAll()
      .where("userId", "=", user._id)
      .execute();
    expect(sessions).toHaveLength(1);
    expect(JSON.stringify(sessions)).not.toContain(cookies.bedside_session);
  });

  test.each(["/auth/logout", "/oauth/logout"])(
    "%s ends the session on the server",
    async (path) => {
      const learner = await server.learner();
      const authorization = `Bearer ${learner.cookies.bedside_session}`;
      const verify = () =>
        server.guest().send("GET", "/oauth/verify", undefined, { authorization });
      expect((await verify()).status).toBe(200);
      await learner.post(path);
      expect((await verify()).status).toBe(401);
    },
  );

  test("a session lasts 30 days, and logging in again notes the time", async () => {
    const learner = await server.learner();
    server.clock.advance(29 * DAY);
    await learner.get("/oauth/verify");
    server.clock.advance(DAY);
    expect((await learner.send("GET", "/oauth/verify")).status).toBe(401);
    const { user } = (await logIn(learner, learner.user.email)).body;
    expect(Date.parse(user.lastLogin) - Date.parse(user.createdAt)).toBeGreaterThan(30 * DAY);
  });

  test("a profile change touches only the name", async () => {
    const learner = await server.learner();
    const name = "Robert'); <b>Tables</b> 李";
    const { user } = await learner.put("/oauth/profile", {
      name,
      role: "admin",
      email: "x@example.com",
    });
    expect(user).toEqual({ ...learner.user, name });
    expect((await learner.send("PUT", "/oauth/profile", { name: "  " })).body.field).toBe("name");
  });
});

describe("the first admin", () => {
  const server = useServer();

  test("comes from a link that works once, and is offered only while there is none", async () => {
    const admins = createAdmins({ db: server.db, clock: server.clock });
    const stale = await admins.offerClaim();
    server.clock.advance(DAY);
    const [token, spare] = [await admins.offerClaim(), await admins.offerClaim()];
    const [first, second] = [await server.learner(), await server.learner()];
    const claim = (client, value) => client.send("POST", "/auth/claim-admin", { token: value });

    expect((await claim(first, stale)).status).toBe(403);
    expect((await claim(first, token)).body.user.isAdmin).toBe(true);
    expect((await claim(second, token)).status).toBe(403);
    expect((await claim(second, spare)).status).toBe(403);
    expect(await admins.offerClaim()).toBeUndefined();
  });
});

describe("throttling", () => {
  const server = useServer({ RATE_LIMITS: "on" });

  test("ten wrong passwords lock that address out for 15 minutes, even across a restart", async () => {
    const { email } = (await server.learner()).user;
    const logIn = (address, password) =>
      server.guest(address).send("POST", "/auth/login", { email, password });
    const guesses = await Promise.all(
      Array.from({ length: 13 }, () => logIn("127.0.0.2", "a guess")),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    await server.restart();

    const locked = await logIn("127.0.0.2", PASSWORD);
    expect(locked.status).toBe(429);
    expect(locked.body.message).toBe("Too many log-in attempts. Please try again in 15 minutes.");
    expect(Number(locked.headers["retry-after"])).toBe(900);
    expect((await logIn("127.0.0.3", PASSWORD)).status).toBe(200);
    server.clock.advance(15 * MINUTE);
    expect((await logIn("127.0.0.2", PASSWORD)).status).toBe(200);
  });

  test("a class of 40 behind one address can sign up, log in and work in the same minute", async () => {
    const summaries = await Promise.all(
      Array.from({ length: 40 }, async () => {
        const learner = await server.learner();
        await learner.post("/auth/login", { email: learner.user.email, password: PASSWORD });
        await startQuiz(learner);
        return learner.get("/progress/summary");
      }),
    );
    expect(summaries.map(({ totalSkills }) => totalSkills)).toEqual(Array(40).fill(23));
  });

  test("requests are counted by account", async () => {
    const [busy, other] = [await server.learner(), await server.learner()];
    await Promise.all(Array.from({ length: 600 }, () => busy.get("/api/auth/options")));
    const refused = await busy.send("GET", "/api/auth/options");
    expect(refused).toMatchObject({
      status: 429,
      body: { message: expect.stringContaining("600") },
    });
    await other.get("/api/auth/options");
  });
});

describe("guests on IPv6", () => {
  const server = useServer({ RATE_LIMITS: "on" });

  test("are counted by their network, and not by each address in it", async () => {
    const note = { email: "a@example.com", message: "Hello" };
    for (let host = 1; host <= 10; host++)
      await server.guest(`2001:db8::${host}`).post("/api/contact", note);
    expect((await server.guest("2001:db8::ffff").send("POST", "/api/contact", note)).status).toBe(
      429,
    );
  });
});
