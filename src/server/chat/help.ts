import type { ChatHint, Received } from "#contract";
import { findStep, type Skill, type Step } from "#domain/catalogue";
import { givesHints, stepToHint } from "#domain/chat";
import { skillById, stepById } from "#server/catalogue";
import type { Content } from "#server/content";
import { Refusal, sha256, type Clock, type Database } from "#server/platform";
import type { Reports } from "#server/reports";
import * as store from "./store.ts";

type Miss = Received<"POST /chat/miss">["body"];

/** What a learner can do when she is stuck, or thinks that the examiner is wrong. */
export interface ChatHelp {
  hint(userId: string, sessionId: string): Promise<ChatHint>;
  reportMiss(userId: string, miss: Miss): Promise<void>;
}

function describeMiss(
  skill: Skill,
  turn: store.Turn,
  step: Step | undefined,
  { note }: Miss,
  before?: store.Turn,
): string {
  const findings = turn.reading.findings.map(
    ({ stepId, kind }) => `${findStep(skill, stepId)?.name ?? stepId} (${kind})`,
  );
  const lines = [
    step && `Step: ${step.name}`,
    before && `Message before: ${before.message}`,
    `Message: ${turn.message}`,
    `The examiner heard: ${findings.join(", ") || "no step"}`,
    note && `Learner's note: ${note}`,
  ];
  return lines.filter(Boolean).join("\n");
}

export function createChatHelp(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  reports: Reports;
}): ChatHelp {
  const { db, clock, content, reports } = deps;

  return {
    async hint(userId, sessionId) {
      const chat = await store.ownChat(db, userId, sessionId);
      store.refuseIfFinished(chat);
      if (!givesHints(chat.mode)) throw new Refusal("conflict", "Extra Hard has no hints.");
      const history = (await store.turnsOf(db, chat.id)).map(({ tries }) => tries);
      const step = stepToHint(skillById(content.catalogue, chat.skillId), chat.mode, history);
      if (!step) throw new Refusal("conflict", "Every step is done. You can complete the session.");
      const hint = { stepId: step.id, afterTurns: history.length };
      await store.addHint(db, { ...hint, chatId: chat.id, createdAt: clock.now() });
      return hint;
    },

    async reportMiss(userId, miss) {
      const chat = await store.ownChat(db, userId, miss.sessionId);
      const skill = skillById(content.catalogue, chat.skillId);
      const step = miss.stepId === undefined ? undefined : stepById(skill, miss.stepId);
      const turns = await store.turnsOf(db, chat.id);
      const turn = turns.find(({ id }) => id === miss.messageId);
      if (!turn) {
        throw new Refusal("not-found", "No message of this chat has this messageId.", {
          field: "messageId",
        });
      }
      const message = describeMiss(skill, turn, step, miss, turns[turn.position - 1]);
      // The same report sent twice is filed once.
      const id = sha256(JSON.stringify([chat.id, turn.id, message]));
      const report = {
        id,
        userId,
        kind: "miss",
        itemId: skill.id,
        itemTitle: skill.title,
        message,
      } as const;
      await reports.file(report, userId);
    },
  };
}
