import { endpoints } from "#contract";
import { PASSWORD } from "./app.ts";
import { logOf, QUESTION, skillNamed } from "./content.ts";
import { DRAFT } from "./knowledge.ts";

/** Makes a good request for any call. What is personal in it belongs to the learner of `makeBusy`. */
export async function goodRequests(admin, { chat, quiz, finished, deck, card: ownCard }) {
  const [answer] = quiz.answers(1);
  const skill = skillNamed("hand-hygiene");
  const document = { ...DRAFT, sourcesRead: [{ title: "A page", url: "https://example.com/" }] };
  const card = { deckId: deck.id, front: "Prone", back: "Face down", documentId: "a" };
  const bodies = {
    "POST /auth/register": { name: "Ana", email: "ana@example.com", password: PASSWORD },
    "POST /auth/login": { email: admin.user.email, password: PASSWORD },
    "PUT /auth/password": { currentPassword: PASSWORD, newPassword: PASSWORD },
    "POST /auth/forgot-password": { email: "ana@example.com" },
    "POST /auth/reset-password": { token: "a", password: PASSWORD },
    "POST /oauth/google/link": { password: PASSWORD },
    "POST /oauth/google/unlink": { password: PASSWORD },
    "PUT /admin/users/:id/role": { role: "admin" },
    "POST /auth/claim-admin": { token: "a" },
    "PUT /oauth/profile": { name: "Ana", onLeaderboard: true },
    "POST /oauth/exchange-token": { tempToken: "a.b.c" },
    "POST /chat/start": { skillId: skill.id, evaluationMode: "broad" },
    "POST /chat/message": { sessionId: chat.sessionId, studentMessage: "Hello" },
    "POST /chat/hint": { sessionId: chat.sessionId },
    "POST /chat/miss": {
      sessionId: chat.sessionId,
      messageId: "first",
      stepId: "lather",
      note: "Hi",
    },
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
    "POST /offline/quizzes": {
      id: "a",
      finishedAt: "2027-01-01T00:00:00Z",
      answers: [
        { questionId: answer.questionId, option: quiz.questions[0].options.A, timeSpent: 3 },
      ],
    },
    "PUT /flashcards/settings": { newCardsPerDay: 5 },
    "POST /flashcards/reviews": {
      reviews: [
        {
          id: "a",
          cardId: ownCard.id,
          rating: "good",
          seconds: 3,
          timeZone: "UTC",
          reviewedAt: "2027-01-01T00:00:00Z",
          isUndone: false,
        },
      ],
    },
  };
  const ids = {
    "/admin/documents": async () =>
      (
        await admin.post("/api/admin/documents", {
          document: { ...document, content: `Text ${made++}` },
        })
      ).id,
    "/admin/questions": async () =>
      (
        await admin.post("/api/admin/questions", {
          question: { ...QUESTION, stem: `Question ${made++}?` },
        })
      ).id,
    "/admin/users": () => admin.user._id,
    "/flashcards/decks": () => deck.id,
    "/flashcards/cards": () => ownCard.id,
    "/quiz/results": () => finished.sessionId,
    "/quiz/session": () => quiz.sessionId,
    "/chat/session": () => chat.sessionId,
    "/": () => skill.id,
  };

  return async (call) => {
    const [method, path] = call.split(" ");
    const id =
      path.includes(":") &&
      (await Object.entries(ids).find(([start]) => path.startsWith(start))[1]());
    const body = endpoints[call].uploadLimit ? Buffer.from("a,b") : bodies[call];
    if (endpoints[call].body && !body) throw new Error(`${call} needs a good body here`);
    const query = path.endsWith("/question") ? "?position=0" : "";
    return { method, url: `/api${path.replace(/:\w+/g, id)}${query}`, body };
  };
}

let made = 0;
