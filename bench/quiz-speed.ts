// Times POST /quiz/generate through the real app and a SQLite file, with no network between.
import type { Call, Reply } from "#contract";
import { LETTERS } from "#domain/quiz";
import { buildApp } from "#server/app";
import type { Content } from "#server/content";
import { migrate, openDatabase, parseConfig } from "#server/platform";
import { inScratchFolder, spreadOf } from "./measure.ts";

const QUESTIONS = 50;
const WARM_UP = 20;
const SAMPLES = 200;

function multiplied(content: Content, copies: number): Content {
  const questions = Array.from({ length: copies }, (_, copy) =>
    content.bank.questions.map((question) => ({ ...question, id: `${question.id}-${copy}` })),
  ).flat();
  return { ...content, bank: { ...content.bank, questions } };
}

async function measureIn(
  DATA_DIR: string,
  content: Content,
  copies: number,
  pastQuizzes: number,
): Promise<void> {
  const config = parseConfig({ DATA_DIR, RATE_LIMITS: "off" });
  const db = openDatabase(config);
  await migrate(db);
  const app = await buildApp({ db, config, content: multiplied(content, copies) });
  const cookies: Record<string, string> = {};

  async function post<C extends Call>(call: C, payload: object): Promise<Reply<C>> {
    const response = await app.inject({
      method: "POST",
      url: call.replace("POST ", ""),
      payload,
      cookies,
    });
    if (response.statusCode >= 300) throw new Error(`${call}: ${response.body}`);
    for (const { name, value } of response.cookies) cookies[name] = value;
    return response.json();
  }

  async function takeQuiz(): Promise<void> {
    const { sessionId } = await post("POST /quiz/generate", { questionCount: QUESTIONS });
    const stored = db.selectFrom("quizzes").select("questions").where("id", "=", sessionId);
    const served = JSON.parse((await stored.executeTakeFirstOrThrow()).questions) as {
      questionId: string;
    }[];
    const answers = served.map(({ questionId }) => ({ questionId, selectedAnswer: LETTERS[0] }));
    await post("POST /quiz/session/answers", { sessionId, answers });
  }

  try {
    await post("POST /auth/register", {
      name: "Ana",
      email: "ana@example.com",
      password: "bench only",
    });
    for (let taken = 0; taken < pastQuizzes; taken += 1) await takeQuiz();
    const times: number[] = [];
    for (let sample = -WARM_UP; sample < SAMPLES; sample += 1) {
      const began = performance.now();
      await post("POST /quiz/generate", { questionCount: QUESTIONS });
      if (sample >= 0) times.push(performance.now() - began);
    }
    const bank = content.bank.questions.length * copies;
    console.log({ bank, pastQuizzes, time: spreadOf(times) });
  } finally {
    await app.close();
    await db.destroy();
  }
}

export const measureSpeed = (
  content: Content,
  copies: number,
  pastQuizzes: number,
): Promise<void> => inScratchFolder((folder) => measureIn(folder, content, copies, pastQuizzes));
