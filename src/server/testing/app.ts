import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect } from "vitest";
import { createAdmins } from "#server/accounts";
import { buildApp } from "#server/app";
import { migrate, openDatabase, parseConfig } from "#server/platform";
import { content } from "./content.ts";
import { emptyDatabase } from "./database.ts";

export const PASSWORD = "warm water and 20 seconds";

/** Each verb expects success, and gives the reply's body. */
export function withVerbs(send) {
  const succeed = (method) => async (url, body) => {
    const reply = await send(method, url, body);
    expect(reply.status, `${method} ${url}: ${reply.text}`).toBeLessThan(300);
    return reply.body;
  };
  return {
    send,
    get: succeed("GET"),
    post: succeed("POST"),
    put: succeed("PUT"),
    delete: succeed("DELETE"),
  };
}

/** A browser's worth of cookies, talking to the real app. */
function clientOf(server, remoteAddress = "127.0.0.1") {
  const cookies = {};

  async function send(method, url, body, headers = {}) {
    const isFile = Buffer.isBuffer(body);
    const response = await server.app.inject({
      method,
      url,
      cookies,
      remoteAddress,
      headers: {
        "content-type": isFile ? "application/octet-stream" : "application/json",
        accept: "application/json",
        ...headers,
      },
      payload: typeof body === "string" || isFile ? body : JSON.stringify(body),
    });
    for (const { name, value } of response.cookies) cookies[name] = value;
    const isJson = response.headers["content-type"]?.includes("json");
    return {
      status: response.statusCode,
      headers: response.headers,
      text: response.body,
      bytes: response.rawPayload,
      body: isJson && !response.headers["content-encoding"] ? response.json() : undefined,
    };
  }

  return { cookies, ...withVerbs(send) };
}

/** The real app on a real, empty database, for all the tests of one file or `describe`. */
export function useServer(settings = {}, parts = () => ({})) {
  let time = Date.parse("2027-01-04T09:00:00Z");
  let database, current;
  // It ticks on every reading, so that things that happen in order have times in order.
  const clock = {
    now: () => time++,
    advance: (ms) => (time += ms),
    set: (iso) => (time = Date.parse(iso)),
  };

  async function start(newParts) {
    const config = parseConfig({
      RATE_LIMITS: "off",
      ...(typeof settings === "function" ? settings() : settings),
      ...database.settings,
    });
    current = { ...parts(config), ...newParts };
    server.db = openDatabase(config);
    await migrate(server.db);
    server.app = await buildApp({ db: server.db, clock, config, content, ...current });
  }

  async function stop() {
    await Promise.all([server.app.close(), current.embedder?.close()]);
    await server.db.destroy();
  }

  const server = {
    app: undefined,
    db: undefined,
    clock,
    guest: (address) => clientOf(server, address),
    async learner(name = "Ana Reyes") {
      const client = server.guest();
      const email = `${randomUUID()}@example.com`;
      const { user } = await client.post("/auth/register", { name, email, password: PASSWORD });
      return { ...client, user };
    },
    async admin() {
      const admin = await server.learner("Site Admin");
      await createAdmins({ db: server.db, clock }).grant(admin.user.email);
      return admin;
    },
    /** `newParts` stands for what a new release or new settings would change. */
    async restart(newParts) {
      await stop();
      await start(newParts);
    },
  };

  beforeAll(async () => {
    database = await emptyDatabase();
    await start();
  });
  afterAll(async () => {
    await stop();
    await database.drop();
  });
  return server;
}
