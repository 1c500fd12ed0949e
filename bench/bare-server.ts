// The yardstick for answering: a bare Fastify route that makes the same durable write.
import { DatabaseSync } from "@photostructure/sqlite";
import Fastify from "fastify";

const db = new DatabaseSync(process.argv[2] ?? "", { timeout: 5000 });
db.exec(`
  pragma journal_mode = wal;
  pragma synchronous = full;
  create table answers (
    quiz_id text, question_id text, choice text, seconds integer, answered_at integer,
    primary key (quiz_id, question_id)
  )`);
const insert = db.prepare("insert into answers values (?, ?, ?, ?, ?)");

// The hook also keeps the connection from being collected.
const app = Fastify().addHook("onClose", (_app, done) => {
  db.close();
  done();
});
app.post<{ Body: Record<string, string> }>("/api/quiz/session/answer", ({ body }) => {
  insert.run(body.sessionId, body.questionId, body.selectedAnswer, body.timeSpent, Date.now());
  return { success: true };
});
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
