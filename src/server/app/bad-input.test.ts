import fc from "fast-check";
import { expect, test } from "vitest";
import { endpoints } from "#contract";
import { PASSWORD, useServer } from "../testing/app.ts";
import { logOf, QUESTION, skillNamed } from "../testing/content.ts";
import { DRAFT } from "../testing/knowledge.ts";
import { startChat, startQuiz } from "../testing/practice.ts";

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

test("a body over 1 MB is refused by name", async () => {
  const reply = await server
    .guest()
    .send("POST", "/auth/login", { email: "a".repeat(1024 * 1024) });
  expect(reply).toMatchObject({ status: 413, body: { message: expect.stringContaining("1 MB") } });
});

/** A good request for each call that takes a body, so that one bad field gets past the others. */
async function goodBodies(learner, call) {
  const chat = await startChat(learner);
  const quiz = await startQuiz(learner);
  const [answer] = quiz.answers(1);
  const skill = skillNamed("hand-hygiene");
  const document = { ...DRAFT, sourcesRead: [{ title: "A page", url: "https://example.com/" }] };
  const { id } = await learner.post("/api/admin/documents", { document });
  const card = { deckId: "missed", front: "Supine", back: "Face up", documentId: "a" };
  const bodies = {
    "POST /auth/register": { name: "Ana", email: "ana@example.com", password: PASSWORD },
    "POST /auth/login": { email: learner.user.email, password: PASSWORD },
    "POST /auth/claim-admin": { token: "a" },
    "PUT /oauth/profile": { name: "Ana", onLeaderboard: true },
    "POST /oauth/exchange-token": { tempToken: "a.b.c" },
    "POST /chat/start": { skillId: skill.id, evaluationMode: "broad" },
    "POST /chat/message": { sessionId: chat.sessionId, studentMessage: "Hello" },
    "POST /chat/hint": { sessionId: chat.sessionId },
    "POST /chat/miss": { sessionId: chat.sessionId, messageId: "a", stepId: "lather", note: "Hi" },
    "POST /rag/answer": { query: "hand washing", skillId: skill.id },
    "POST /rag/verify-step": {
      skillId: skill.id,
      stepId: "lather",
      userAction: "I lather",
      supplies: ["Soap"],
      timing: 1,
      sequence: 4,
      dropZone: "hands",
    },
    "POST /progress/skill/:skillId/initialize": { totalSteps: 9 },
    "POST /progress/skill/:skillId/patient-sim": {
      completedSteps: [{ stepId: "lather", completedAt: 1 }],
      actions: logOf(skill, []).slice(-2),
      seed: 1,
      timeSpent: 1,
      finishedAt: "2027-01-01T00:00:00Z",
    },
    "POST /progress/skill/:skillId/chat-sim": {
      sessionId: chat.sessionId,
      rating: 3,
      duration: 1,
      feedback: "Fine",
    },
    "POST /progress/skill/:skillId/star": { kind: "chat" },
    "POST /quiz/generate": {
      quizComposition: {
        questionCount: 10,
        competencyRatios: {
          physicalCareSkills: 64,
          psychosocialCareSkills: 10,
          roleOfNurseAide: 26,
        },
      },
    },
    "PUT /quiz/session/:sessionId/choice": answer,
    "PUT /quiz/session/:sessionId/flag": { questionId: answer.questionId, isFlagged: true },
    "POST /quiz/session/answer": { sessionId: quiz.sessionId, ...answer },
    "POST /quiz/session/answers": { sessionId: quiz.sessionId, answers: [answer] },
    "PUT /quiz/preferences": {
      quizComposition: { questionCount: 10 },
      "uiPreferences.showTimer": true,
    },
    "POST /rag/search-knowledge": {
      query: "hand washing",
      skillId: skill.id,
      options: { limit: 3 },
    },
    "POST /rag/embed-documents": { documents: [{ id: "custom-odd", ...document }] },
    "POST /admin/documents": { document },
    "PUT /admin/documents/:id": { version: 1, document },
    "PUT /admin/documents/:id/review": {
      version: 1,
      review: { reviewer: "Test Reviewer", credential: "RN" },
    },
    "POST /admin/documents/:id/restore": { version: 1 },
    "POST /admin/questions": { question: QUESTION },
    "PUT /admin/questions/:id": { version: 1, question: QUESTION },
    "PUT /admin/questions/:id/review": {
      version: 1,
      review: { reviewer: "Test Reviewer", credential: "RN" },
    },
    "PUT /admin/questions/:id/retired": { version: 1, isRetired: true },
    "POST /admin/questions/:id/restore": { version: 1 },
    "POST /reports": { kind: "skill", itemId: skill.id, message: "Hello" },
    "PUT /admin/reports/:id": { isResolved: true },
    "PUT /admin/site": { version: 0, team: "Us", bios: [{ name: "Ana", text: "Hello" }] },
    "POST /contact": { email: "ana@example.com", message: "Hello" },
    "PUT /plan/goal": { examDate: "2027-03-14", state: "TX", minutesPerDay: 15 },
    "POST /flashcards/decks": { title: "Mine" },
    "PUT /flashcards/decks/:id": { title: "Mine" },
    "POST /flashcards/cards": card,
    "PUT /flashcards/cards/:id": card,
    "PUT /flashcards/settings": { newCardsPerDay: 5 },
    "POST /flashcards/reviews": {
      reviews: [
        {
          id: "a",
          cardId: "term_supine",
          rating: "good",
          seconds: 3,
          timeZone: "UTC",
          reviewedAt: "2027-01-01T00:00:00Z",
          isUndone: false,
        },
      ],
    },
  };
  const items = {
    "/admin/questions": () => learner.post("/api/admin/questions", { question: QUESTION }),
    "/flashcards/decks": () => learner.post("/api/flashcards/decks", { title: "First" }),
    "/flashcards/cards": () => learner.post("/api/flashcards/cards", card),
  };
  const make = Object.entries(items).find(([path]) => call.includes(path))?.[1];
  const itemId = make ? (await make()).id : id;
  return { bodies, ids: { ":skillId": skill.id, ":sessionId": quiz.sessionId, ":id": itemId } };
}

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
    const { bodies, ids } = await goodBodies(admin, call);
    const [method, path] = call.split(" ");
    const url = `/api${path.replace(/:\w+/, (name) => ids[name])}`;
    const property = fc.asyncProperty(
      fc.constantFrom(...pathsIn(bodies[call])),
      oddValue,
      async (at, value) => {
        const reply = await admin.send(
          method,
          url,
          JSON.stringify(withValueAt(bodies[call], at, value)),
        );
        expect(reply.status, reply.text).toBeLessThan(500);
      },
    );
    expect(bodies).toHaveProperty([call]);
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
