import { cardsOf } from "./cards.ts";
import { passHandHygieneChat, simulate, startChat, startQuiz } from "./practice.ts";

/** Gives a learner a row in every table that can hold her data. */
export async function makeBusy(learner) {
  await learner.put("/oauth/profile", { onLeaderboard: true });
  await passHandHygieneChat(learner, { feedback: "Rất tốt 👍" });
  const chat = await startChat(learner);
  await chat.say("I turn on the faucet.", "first");
  await learner.post("/chat/hint", { sessionId: chat.sessionId });
  await simulate(learner, "hand-hygiene");
  await learner.delete("/progress/skill/foot-care/reset");

  const finished = await startQuiz(learner);
  await learner.put(`/quiz/session/${finished.sessionId}/flag`, {
    questionId: finished.questions[0].questionId,
    isFlagged: true,
  });
  await finished.submit(5);
  const quiz = await startQuiz(learner);
  await learner.put(`/quiz/session/${quiz.sessionId}/choice`, quiz.answers(1)[0]);
  await learner.put("/quiz/preferences", { uiPreferences: { showTimer: true } });

  await learner.put("/api/plan/goal", { examDate: "2027-03-14", state: "TX", minutesPerDay: 10 });
  const deck = await learner.post("/api/flashcards/decks", { title: "Week 1" });
  const card = await cardsOf(learner).add("Supine", "Face up", deck.id);
  await cardsOf(learner).rate(card, "good");

  await learner.post("/api/contact", { email: learner.user.email, message: "Hello" });
  await learner.post("/api/reports", { kind: "skill", itemId: "foot-care", message: "Hello" });
  return { chat, finished, quiz, deck, card };
}

/** Every row of every table, in an order that is the same in both databases. */
export async function allRowsOf(db) {
  const rows = {};
  for (const { name } of await db.introspection.getTables()) {
    const stored = await db.selectFrom(name).selectAll().execute();
    rows[name] = stored.map((row) => JSON.stringify(Object.entries(row).sort())).sort();
  }
  return rows;
}
