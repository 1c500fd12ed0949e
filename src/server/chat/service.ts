import { randomInt, randomUUID } from "node:crypto";
import type { Chat, ChatOpening, ChatTurn, Received, Reply } from "#contract";
import { CHAT_LIMITS, settle } from "#domain/chat";
import type { Examiner } from "#domain/examiner";
import { LEVELS } from "#domain/progress";
import { MAX_SEED } from "#domain/random";
import { judge, type Verdict } from "#domain/verdict";
import { castingFor, skillById } from "#server/catalogue";
import type { Content } from "#server/content";
import { Refusal, type Clock, type Database, type Writer } from "#server/platform";
import { appendAttempt, findAttempt } from "#server/progress";
import * as store from "./store.ts";
import { turnTaker } from "./turns.ts";
import { openingView, turnView } from "./views.ts";

type Message = Received<"POST /chat/message">["body"];
type Ending = Received<"POST /progress/skill/:skillId/chat-sim">["body"];
type FeedbackCall = "GET /progress/feedback/all";

export interface Chats {
  start(userId: string, choice: Received<"POST /chat/start">["body"]): Promise<ChatOpening>;
  send(userId: string, message: Message): Promise<ChatTurn>;
  read(userId: string, sessionId: string): Promise<Chat>;
  unfinished(userId: string, skillId: string): Promise<string | null>;
  finish(userId: string, skillId: string, ending: Ending): Promise<Verdict>;
  feedback(query: Received<FeedbackCall>["query"]): Promise<Reply<FeedbackCall>>;
}

function refuseIfClosed(chat: store.ChatRow): void {
  store.refuseIfFinished(chat);
  if (chat.turnCount >= CHAT_LIMITS.turns) {
    const limit = `This session has reached its limit of ${CHAT_LIMITS.turns} messages.`;
    throw new Refusal("conflict", `${limit} Complete it to see your result.`);
  }
}

export function createChats(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  examiner: Examiner;
  write: Writer;
}): Chats {
  const { db, clock, content } = deps;
  const takeTurn = turnTaker(deps);
  const { catalogue } = content;

  const opening = (chat: store.ChatRow): ChatOpening =>
    openingView(
      chat,
      skillById(catalogue, chat.skillId),
      castingFor(catalogue, chat.skillId).patient,
    );

  async function verdictOf({ userId, id }: store.ChatRow): Promise<Verdict | undefined> {
    return (await findAttempt(db, { userId, activity: "chat", id }))?.verdict;
  }

  async function send(userId: string, message: Message): Promise<ChatTurn> {
    const chat = await store.ownChat(db, userId, message.sessionId);
    const skill = skillById(catalogue, chat.skillId);
    const turns = await store.turnsOf(db, chat.id);
    const resent = turns.find(({ id }) => id === message.messageId);
    if (resent) return turnView(skill, resent, turns);
    refuseIfClosed(chat);
    // No lock is held while the examiner reads. If another message got in first, read this one
    // again after it.
    const turn = {
      ...(await takeTurn(chat, turns, message.studentMessage)),
      id: message.messageId ?? randomUUID(),
      chatId: chat.id,
      position: turns.length,
      createdAt: clock.now(),
    };
    return (await store.appendTurn(db, turn))
      ? turnView(skill, turn, turns)
      : send(userId, message);
  }

  return {
    send,

    async start(userId, { skillId, evaluationMode }) {
      const chat: store.ChatRow = {
        id: randomUUID(),
        userId,
        skillId,
        mode: evaluationMode,
        seed: randomInt(MAX_SEED),
        contentVersion: content.version,
        opening: castingFor(catalogue, skillId).role.opening,
        turnCount: 0,
        rating: null,
        feedback: "",
        startedAt: clock.now(),
        finishedAt: null,
      };
      await store.insertChat(db, chat);
      return opening(chat);
    },

    async read(userId, sessionId) {
      const chat = await store.ownChat(db, userId, sessionId);
      const skill = skillById(catalogue, chat.skillId);
      const turns = await store.turnsOf(db, chat.id);
      return {
        ...opening(chat),
        turns: turns.map((turn) => turnView(skill, turn, turns)),
        hints: await store.hintsOf(db, chat.id),
        verdict: (await verdictOf(chat)) ?? null,
      };
    },

    async finish(userId, skillId, { sessionId, rating, feedback, duration, isAided = false }) {
      const skill = skillById(catalogue, skillId);
      const chat = await store.ownChat(db, userId, sessionId);
      if (chat.skillId !== skillId) {
        const message = `sessionId belongs to a chat about ${chat.skillId}, not ${skillId}.`;
        throw new Refusal("invalid", message, { field: "sessionId" });
      }
      const stored = await verdictOf(chat);
      if (stored) return stored;
      const now = clock.now();
      return db.transaction().execute(async (trx) => {
        await store.finishChat(trx, chat.id, { rating, feedback, finishedAt: now });
        const turns = await store.turnsOf(trx, chat.id);
        const tries = settle(turns.map((turn) => turn.tries));
        const verdict = judge(skill, tries);
        const lastMessageAt = turns.at(-1)?.createdAt ?? chat.startedAt;
        await appendAttempt(trx, {
          userId,
          activity: "chat",
          id: chat.id,
          skillId,
          level: LEVELS[chat.mode],
          seed: chat.seed,
          contentVersion: chat.contentVersion,
          hintsUsed: (await store.hintsOf(trx, chat.id)).length,
          isAided,
          verified: true,
          verdict,
          seconds: duration ?? (lastMessageAt - chat.startedAt) / 1000,
          happenedAt: now,
          arrivedAt: now,
        });
        return verdict;
      });
    },

    unfinished: (userId, skillId) => store.unfinishedChatId(db, userId, skillId),

    feedback: (query) => store.listFeedback(db, query),
  };
}
