import { describe, expect, test } from "vitest";
import { endpoints } from "#contract";
import { PASSWORD, useServer } from "../testing/app.ts";

const server = useServer();

const calls = Object.entries(endpoints).map(([call, endpoint]) => {
  const [method, path] = call.split(" ");
  return { call, method, path, url: `/api${path.replace(/:\w+/g, "hand-hygiene")}`, ...endpoint };
});

describe("access", () => {
  test("only these calls are public", () => {
    expect(calls.filter(({ access }) => access === "public").map(({ call }) => call)).toEqual([
      "GET /auth/options",
      "POST /auth/register",
      "POST /auth/login",
      "POST /auth/logout",
      "POST /oauth/logout",
      "POST /auth/forgot-password",
      "POST /auth/reset-password",
      "POST /oauth/exchange-token",
      "GET /skills",
      "GET /skills/:id",
      "POST /rag/verify-step",
      "GET /rag/health",
      "POST /rag/search-knowledge",
      "GET /rag/answer",
      "GET /knowledge/contents",
      "GET /knowledge/documents/:id",
      "GET /knowledge/summary/:kind/:id",
      "POST /reports",
      "GET /site",
      "GET /site/privacy",
      "POST /contact",
      "GET /flashcards/decks",
      "GET /flashcards/decks/:id/cards",
      "GET /flashcards/queue",
      "GET /glossary",
    ]);
  });

  test.each(
    calls.filter(({ path }) =>
      /admin\/|feedback|embed-doc|knowledge-stats|rag\/knowledge/.test(path),
    ),
  )("$call is for admins", async ({ method, url }) => {
    expect((await (await server.learner()).send(method, url)).status).toBe(403);
    expect([200, 400, 404, 409]).toContain((await (await server.admin()).send(method, url)).status);
  });
});

describe("cross-site requests", () => {
  test.each([
    { headers: { origin: "https://other.example" }, status: 403 },
    { headers: { origin: "null" }, status: 403 },
    { headers: { origin: "http://localhost:8080", host: "localhost:3000" }, status: 403 },
    { headers: { "sec-fetch-site": "cross-site" }, status: 403 },
    { headers: { origin: "http://localhost:3000", host: "localhost:3000" }, status: 200 },
    { headers: { "content-type": "text/plain" }, status: 415 },
  ])("a write with $headers gets $status", async ({ headers, status }) => {
    const learner = await server.learner();
    expect((await learner.send("PUT", "/oauth/profile", { name: "Changed" }, headers)).status).toBe(
      status,
    );
    expect((await learner.get("/oauth/profile")).name === "Changed").toBe(status === 200);
  });
});

describe("headers", () => {
  test("over http nothing is upgraded, and replies are not cached", async () => {
    const { headers } = await server.guest().send("GET", "/api/rag/health");
    expect(headers["content-security-policy"]).toMatch(/script-src 'self';/);
    expect(headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "cache-control": "no-store",
    });
    expect(headers).not.toHaveProperty("strict-transport-security");
  });

  describe("behind https", () => {
    const secure = useServer({ PUBLIC_URL: "https://bedside.example/" });

    test("the cookie is Secure, and the public origin may write", async () => {
      const details = { name: "Ana", email: "ana@example.com", password: PASSWORD };
      const { headers } = await secure
        .guest()
        .send("POST", "/auth/register", details, { origin: "https://bedside.example" });
      expect(headers["set-cookie"]).toContain("Secure");
      expect(headers).toHaveProperty("strict-transport-security");
    });
  });
});

describe("addresses", () => {
  const html = { accept: "text/html,*/*" };

  test("a call answers at its root path and under /api alike", async () => {
    const learner = await server.learner();
    expect(await learner.get("/quiz/history?page=1")).toEqual(
      await learner.get("/api/quiz/history?page=1"),
    );
  });

  test.each([
    "/",
    "/chat?skillId=foot-care",
    "/quiz",
    "/quiz/results/abc",
    "/auth-callback",
    "/no-such-page",
  ])("a navigation to %s gets the page", async (url) => {
    const reply = await server.guest().send("GET", url, undefined, html);
    expect(reply.status).toBe(200);
    expect(reply.text).toContain('<div id="root">');
    expect(reply.headers["cache-control"]).toBe("no-cache");
  });

  test.each(["/assets/gone-abc123.js", "/assets/", "/api/nothing", "/favicon.ico"])(
    "%s is not answered with the page",
    async (url) => {
      const reply = await server.guest().send("GET", url, undefined, html);
      expect([403, 404]).toContain(reply.status);
      expect(reply.text).not.toContain("<html");
    },
  );

  test("Google sign-in says that it is not set up", async () => {
    const { headers } = await server.guest().send("GET", "/request", undefined, html);
    expect(headers.location).toBe("/login?error=google_not_configured");
  });
});

test("the OpenAPI page is served, and its document has every call", async () => {
  const guest = server.guest();
  expect((await guest.send("GET", "/api/docs")).text).toContain("swagger-ui");
  const { paths, components } = await guest.get("/api/docs/json");
  for (const { method, path } of calls) {
    expect(paths[`/api${path.replace(/:(\w+)/g, "{$1}")}`]).toHaveProperty(method.toLowerCase());
  }
  const references = JSON.stringify({ paths, components }).match(
    /(?<=#\/components\/schemas\/)\w+/g,
  );
  expect(Object.keys(components.schemas)).toEqual(expect.arrayContaining(references));
});
