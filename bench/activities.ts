// What a learner does, as the calls that the web app makes. Each `yield` is a pause between acts.
import { randomUUID } from "node:crypto";
import type { Call, Reply } from "#contract";
import type { Skill } from "#domain/catalogue";
import type { Random } from "#domain/random";
import { demonstration } from "#domain/simulation";
import { loadContent } from "#server/content";
import type { BenchClient } from "./client.ts";
import { readConversations } from "./conversations.ts";

export interface Visitor {
  call: <C extends Call>(
    ...request: Parameters<typeof BenchClient.prototype.call<C>>
  ) => Promise<Reply<C>>;
  random: Random;
}
export type Activity = (visitor: Visitor) => AsyncGenerator<undefined, void>;

const { catalogue, bank } = loadContent();
export const SKILLS: readonly Skill[] = [...catalogue.skills.values()];
const CONVERSATIONS = readConversations("tuning");
const query = { timeZone: "America/Chicago" };

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.integer(0, items.length - 1)] as Item;
}

const home: Activity = async function* ({ call, random }) {
  await Promise.all([call("GET /plan/today", { query }), call("GET /progress/summary", {})]);
  yield;
  if (random.integer(0, 3) > 0) return;
  await call("POST /rag/search-knowledge", { body: { query: pick(random, bank.questions).stem } });
  yield;
};

const chat: Activity = async function* ({ call, random }) {
  const { skillId, turns } = pick(random, CONVERSATIONS);
  const { sessionId } = await call("POST /chat/start", { body: { skillId } });
  yield;
  for (const { say } of turns) {
    await call("POST /chat/message", { body: { sessionId, studentMessage: say } });
    yield;
  }
  await call("POST /progress/skill/:skillId/chat-sim", {
    params: { skillId },
    body: { sessionId, rating: 4 },
  });
  yield;
};

/** The browser judges each move itself, and asks the server only for the step's assessment. */
const simulation: Activity = async function* ({ call, random }) {
  const skill = pick(random, SKILLS);
  const skillId = skill.id;
  await call("GET /skills/:id", { params: { id: skillId } });
  yield;
  const { shots, actions } = demonstration(skill);
  for (const { step, done } of shots) {
    const soFar = actions.slice(0, Math.ceil((actions.length * done.length) / shots.length));
    await call("POST /rag/verify-step", {
      body: { skillId, stepId: step.id, sequence: done.slice(0, -1), actions: soFar },
    });
    yield;
  }
  await call("POST /progress/skill/:skillId/patient-sim", {
    params: { skillId },
    body: { attemptId: randomUUID(), actions, timeSpent: 200 },
  });
  yield;
};

const quiz: Activity = async function* ({ call, random }) {
  const { sessionId, totalQuestions } = await call("POST /quiz/generate", {
    body: { questionCount: 10 },
  });
  const params = { sessionId };
  yield;
  for (let position = 0; position < totalQuestions; position += 1) {
    const { question } = await call("GET /quiz/session/:sessionId/question", {
      params,
      query: { position },
    });
    const selectedAnswer = pick(random, ["A", "B", "C", "D"] as const);
    await call("POST /quiz/session/answer", {
      body: { sessionId, questionId: question.questionId, selectedAnswer },
    });
    yield;
  }
  await call("POST /quiz/session/:sessionId/complete", { params });
  yield;
};

const cards: Activity = async function* ({ call, random }) {
  const { cards: waiting } = await call("GET /flashcards/queue", { query });
  yield;
  for (const { id: cardId } of waiting.slice(0, 15)) {
    const rating = pick(random, ["again", "good", "good", "easy"] as const);
    await call("POST /flashcards/reviews", {
      body: { reviews: [{ id: randomUUID(), cardId, rating, ...query }] },
    });
    yield;
  }
};

/** Chat, simulation, quiz and cards in an order of her own, with the home page between them. */
export async function* studying(visitor: Visitor): AsyncGenerator<undefined, never> {
  for (;;) {
    for (const activity of visitor.random.shuffle([chat, simulation, quiz, cards])) {
      yield* activity(visitor);
      yield* home(visitor);
    }
  }
}
