import { expect, test } from "vitest";
import { endpoints } from "#contract";
import { useServer } from "../testing/app.ts";
import { allRowsOf, makeBusy } from "../testing/busy-learner.ts";
import { goodRequests } from "../testing/requests.ts";

const server = useServer();

/** Calls that name something of one learner's own. */
const PERSONAL =
  /:sessionId|quiz\/results|session\/answer|chat\/(message|hint|miss)|chat-sim|flashcards\/(cards|decks\/)/;

test("every route, as a guest, another learner and an admin, does no more than they may", async () => {
  const owner = await server.learner();
  const hers = await makeBusy(owner);
  const requestFor = await goodRequests(await server.admin(), hers);
  const herRows = async () => {
    const ids = [owner.user._id, hers.chat.sessionId, hers.quiz.sessionId];
    return Object.values(await allRowsOf(server.db))
      .flat()
      .filter((row) => ids.some((id) => row.includes(id)));
  };
  const before = await herRows();

  for (const [call, { access = "learner" }] of Object.entries(endpoints)) {
    const { method, url, body } = await requestFor(call);
    const visitors = {
      guest: server.guest(),
      learner: await server.learner(),
      admin: await server.admin(),
    };
    for (const [who, visitor] of Object.entries(visitors)) {
      const { status, text } = await visitor.send(method, url, body);
      const outcome = `${call} as ${who}: ${status} ${text.slice(0, 100)}`;
      if (who === "guest" && access !== "public") expect(status, outcome).toBe(401);
      else if (who === "learner" && access === "admin") expect(status, outcome).toBe(403);
      else if (PERSONAL.test(call)) expect(status, outcome).toBe(404);
      // These are refused for want of a real token, which is no matter of who asks.
      else if (/exchange-token|claim-admin|reset-password/.test(call))
        expect([401, 403], outcome).toContain(status);
      else expect([200, 201, 400, 404, 409], outcome).toContain(status);
      if (access !== "admin" && call !== "POST /auth/login")
        expect(text, outcome).not.toContain(owner.user.email);
    }
  }
  expect(await herRows()).toEqual(before);
}, 240_000);
