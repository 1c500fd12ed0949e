// Plays labelled conversations through the built app: npm run bench:examiner -- [--set tuning]
import { parseArgs } from "node:util";
import { skillById } from "#server/catalogue";
import { loadContent } from "#server/content";
import { BenchClient } from "./client.ts";
import { agreement, readConversations, type Conversation, type Played } from "./conversations.ts";
import { inScratchFolder, percentile } from "./measure.ts";
import { startBenchServer } from "./server.ts";

const { values: options } = parseArgs({
  options: { set: { type: "string", default: "held-out" } },
});
const conversations = readConversations(options.set);
const { catalogue } = loadContent();

async function play(
  learner: BenchClient,
  conversation: Conversation,
  times: number[],
): Promise<Played> {
  const { skillId, turns } = conversation;
  const { sessionId } = await learner.call("POST /chat/start", {
    body: { skillId, evaluationMode: "broad" },
  });
  const played: Played = {
    ...conversation,
    skill: skillById(catalogue, skillId),
    credited: [],
    replies: [],
  };
  for (const { say } of turns) {
    const began = performance.now();
    const turn = await learner.call("POST /chat/message", {
      body: { sessionId, studentMessage: say },
    });
    times.push(performance.now() - began);
    played.credited = turn.completedSteps;
    played.replies.push({
      mistakes: turn.mistakes.map(({ stepId }) => stepId),
      isFlagged: !turn.relevanceCheck.isRelevant,
    });
  }
  return played;
}

async function measure(label: string, settings: Record<string, string>): Promise<void> {
  const server = await startBenchServer(settings);
  try {
    await server.waitForMode("semantic");
    const learner = await new BenchClient(server.url).signUp();
    const played: Played[] = [];
    const times: number[] = [];
    for (const conversation of conversations) played.push(await play(learner, conversation, times));
    console.log(label, {
      ...agreement(played),
      p95Milliseconds: Math.round(percentile(times, 0.95)),
      peakMegabytes: server.peakMegabytes(),
    });
  } finally {
    await server.stop();
  }
}

await inScratchFolder((DATA_DIR) => measure("With the tagger", { DATA_DIR, EXAMINER_MODEL: "on" }));
await inScratchFolder((DATA_DIR) => measure("Words alone", { DATA_DIR, EXAMINER_MODEL: "off" }));
