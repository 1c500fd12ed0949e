import fc from "fast-check";
import { expect, test } from "vitest";
import { endpoints } from "#contract";
import { useServer } from "../testing/app.ts";
import { makeBusy } from "../testing/busy-learner.ts";
import { goodRequests } from "../testing/requests.ts";

const server = useServer();
const SIMULATION = "/progress/skill/hand-hygiene/patient-sim";

test.each([
  ["POST /auth/register", {}, "name is required. email is required. password is required."],
  ["POST /auth/login", { email: "ana", password: "x" }, "email must be a valid email address."],
  ["POST /auth/login", [], "body must be an object."],
  ["PUT /oauth/profile", { name: "a\0b" }, "name must not contain a NUL character."],
  ["POST /chat/start", { skillId: 7 }, "skillId must be text."],
  [
    "POST /chat/start",
    { skillId: "foot-care", evaluationMode: "easy" },
    "evaluationMode must be one of: broad, specific, extraHard.",
  ],
  [
    "POST /chat/message",
    { sessionId: "a", studentMessage: " " },
    "studentMessage must not be empty.",
  ],
  [
    "POST /chat/message",
    { sessionId: "a", studentMessage: "a".repeat(2001) },
    "studentMessage must be at most 2,000 characters long.",
  ],
  ["POST /quiz/generate", { quizType: "mistakes" }, "retakeOf is required to retry mistakes."],
  ["POST /quiz/generate", { quizType: "drill" }, "topicId must be a topic of the outline."],
  ["POST /quiz/generate", { questionCount: 51 }, "questionCount must be at most 50."],
  [
    "POST /quiz/generate",
    {
      quizComposition: {
        competencyRatios: {
          physicalCareSkills: 50,
          psychosocialCareSkills: 10,
          roleOfNurseAide: 10,
        },
      },
    },
    "quizComposition.competencyRatios must total 100.",
  ],
  [
    "PUT /quiz/preferences",
    { "uiPreferences.showTimer": "yes" },
    "uiPreferences.showTimer must be true or false.",
  ],
  ["GET /quiz/history?limit=101", undefined, "limit must be at most 100."],
  ["GET /quiz/history?page=first", undefined, "page must be a number."],
  [`POST ${SIMULATION}`, {}, "completedSteps is required when there is no actions log."],
  [`POST ${SIMULATION}`, { completedSteps: [], timeSpent: -1 }, "timeSpent must be at least 0."],
  [
    `POST ${SIMULATION}`,
    { completedSteps: [{ stepId: "sing" }] },
    'completedSteps.0.stepId "sing" is not a step of hand-hygiene.',
  ],
  [
    "POST /progress/skill/hand-hygiene/chat-sim",
    { sessionId: "a", rating: 6 },
    "rating must be at most 5.",
  ],
  ["POST /chat/start", '{"skillId":', "The request body is not valid JSON."],
  ["GET /api/skills/%E0%A4%A", undefined, "The address is not valid."],
])("%s names what is wrong (%#)", async (call, body, message) => {
  const [method, url] = call.split(" ");
  const reply = await (await server.learner()).send(method, url, body);
  expect(reply).toMatchObject({ status: 400, body: { message, error: message } });
});

const pathsIn = (value) =>
  typeof value === "object"
    ? [
        [],
        ...Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path])),
      ]
    : [[]];

function withValueAt(original, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(structuredClone(original), {
    [key]: withValueAt(original[key], rest, value),
  });
}

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1, stringUnit: "binary" }),
  fc.constantFrom(
    "\0",
    "\ud800",
    "constructor",
    "__proto__",
    "",
    1e308,
    2 ** 31,
    2 ** 53 - 1,
    0.5,
    -1,
    null,
  ),
);

test.each(Object.keys(endpoints).filter((call) => endpoints[call].body))(
  "%s never answers an odd field with a 500",
  async (call) => {
    const admin = await server.admin();
    const { method, url, body } = await (await goodRequests(admin, await makeBusy(admin)))(call);
    const property = fc.asyncProperty(
      fc.constantFrom(...pathsIn(body)),
      oddValue,
      async (at, value) => {
        const reply = await admin.send(method, url, JSON.stringify(withValueAt(body, at, value)));
        expect(reply.status, reply.text).toBeLessThan(500);
      },
    );
    await fc.assert(property, { seed: 20270104, numRuns: 40 });
  },
);

test("no call answers an odd address with a 500", async () => {
  const admin = await server.admin();
  const withInput = Object.keys(endpoints).filter(
    (call) => endpoints[call].params ?? endpoints[call].query,
  );
  for (const call of withInput) {
    const [method, path] = call.split(" ");
    for (const odd of ["%00", "constructor", "1e99", "a".repeat(300), "'--"]) {
      const query = [
        "page",
        "limit",
        "position",
        "skillId",
        "rating",
        "search",
        "version",
        "timeZone",
        "deckId",
        "seed",
      ]
        .map((name) => `${name}=${odd}`)
        .join("&");
      const reply = await admin.send(method, `/api${path.replace(/:\w+/g, odd)}?${query}`);
      expect(reply.status, `${call} with ${odd}`).toBeLessThan(500);
    }
  }
});
