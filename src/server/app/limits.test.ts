import { expect, test } from "vitest";
import { endpoints } from "#contract";
import { useServer } from "../testing/app.ts";
import { startChat } from "../testing/practice.ts";

// The other limits are tested beside their features: turns in a chat, cards, documents, what a file
// unpacks to, and requests.
const server = useServer();
const callsWith = (test) =>
  Object.entries(endpoints)
    .filter(([, endpoint]) => test(endpoint))
    .map(([call]) => call);
const MEGABYTE = 1024 * 1024;

async function sendAsAdmin(call, { body, query = "" }) {
  const [method, path] = call.split(" ");
  return (admin ??= await server.admin()).send(
    method,
    `/api${path.replace(/:\w+/g, "abbreviations")}${query}`,
    body,
  );
}
let admin;

test.each(callsWith(({ query }) => query?.shape?.limit))(
  "%s gives at most 100 a page",
  async (call) => {
    expect((await sendAsAdmin(call, { query: "?limit=101" })).body.message).toBe(
      "limit must be at most 100.",
    );
    expect((await sendAsAdmin(call, { query: "?limit=100" })).status).not.toBe(400);
  },
);

test.each(callsWith(({ body }) => body))("%s takes at most 1 MB", async (call) => {
  const reply = await sendAsAdmin(call, { body: { padding: "a".repeat(MEGABYTE) } });
  expect(reply).toMatchObject({
    status: 413,
    body: { message: "The request body is over the limit of 1 MB." },
  });
});

test.each(callsWith(({ uploadLimit }) => uploadLimit))(
  "%s takes a file of at most 20 MB",
  async (call) => {
    const reply = await sendAsAdmin(call, { body: Buffer.alloc(20 * MEGABYTE + 1, "a") });
    expect(reply).toMatchObject({
      status: 413,
      body: { message: "The request body is over the limit of 20 MB." },
    });
  },
);

test("a chat message may have 2,000 characters and no more", async () => {
  const learner = await server.learner();
  const { sessionId } = await startChat(learner);
  const say = (length) =>
    learner.send("POST", "/chat/message", { sessionId, studentMessage: "a".repeat(length) });
  expect([(await say(2000)).status, (await say(2001)).status]).toEqual([200, 400]);
});
