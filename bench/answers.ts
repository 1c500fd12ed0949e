// Answers a second, in the built app and in a bare route, turn about in one run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Sent } from "#contract";
import { BenchClient } from "./client.ts";
import { inScratchFolder, millisecondsOf, percentile } from "./measure.ts";
import { startBenchServer } from "./server.ts";

type Answer = Sent<"POST /quiz/session/answer">["body"];

const LEARNERS = 32;
const QUIZZES_A_ROUND = 3;
const QUESTIONS = 30;
/** The first warms both servers up, and is not counted. */
const ROUNDS = 6;

async function answersFor(learner: BenchClient): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let quiz = 0; quiz < QUIZZES_A_ROUND; quiz += 1) {
    const { sessionId } = await learner.call("POST /quiz/generate", {
      body: { questionCount: QUESTIONS },
    });
    for (let position = 0; position < QUESTIONS; position += 1) {
      const { question } = await learner.call("GET /quiz/session/:sessionId/question", {
        params: { sessionId },
        query: { position },
      });
      answers.push({
        sessionId,
        questionId: question.questionId,
        selectedAnswer: "A",
        timeSpent: 9,
      });
    }
  }
  return answers;
}

/** Every learner answers as fast as she is served. */
async function rateOf(
  learners: readonly BenchClient[],
  answers: readonly Answer[][],
): Promise<number> {
  const ms = await millisecondsOf(() =>
    Promise.all(
      learners.map(async (learner, at) => {
        for (const body of answers[at] ?? [])
          await learner.call("POST /quiz/session/answer", { body });
      }),
    ),
  );
  return (1000 * answers.flat().length) / ms;
}

await inScratchFolder(async (DATA_DIR) => {
  const server = await startBenchServer({ DATA_DIR, EMBEDDING_MODEL: "off" });
  const bare = spawn(process.execPath, [
    "--import=tsx",
    "bench/bare-server.ts",
    join(DATA_DIR, "bare.sqlite"),
  ]);
  try {
    const bareUrl = String(await once(bare.stdout, "data")).trim();
    const learners = await Promise.all(
      Array.from({ length: LEARNERS }, () => new BenchClient(server.url).signUp()),
    );
    const strangers = learners.map(({ cookie }) => new BenchClient(bareUrl, cookie));
    const shares: number[] = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const answers = await Promise.all(learners.map(answersFor));
      const [ours, theirs] = [await rateOf(learners, answers), await rateOf(strangers, answers)];
      if (round > 0) shares.push(ours / theirs);
      console.log(
        `Round ${round}: Bedside ${ours.toFixed(0)} a second, the bare route ${theirs.toFixed(0)}`,
      );
    }
    console.log(
      `Median share of the bare route's rate: ${(100 * percentile(shares, 0.5)).toFixed(0)}%`,
    );
  } finally {
    bare.kill();
    await server.stop();
  }
});
