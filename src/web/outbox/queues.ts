import type { CardReview, OfflineQuiz } from "#contract";
import { api, refresh, savedState, stored } from "#web/platform";
import { ownedQueue } from "./owned-queue.ts";

export type UnsentReview = Required<CardReview>;

/** Ratings that the server has, but the cards saved on this phone do not show yet. */
export const sentReviews = stored<UnsentReview[]>("device", "cards.sent", []);

export const cardReviews = ownedQueue<UnsentReview>("cards", {
  batchSize: 100,
  async deliver(reviews, ownerId) {
    await api("POST /flashcards/reviews", { body: { ownerId, reviews } });
    const older = sentReviews.get().filter(({ id }) => !reviews.some((review) => review.id === id));
    sentReviews.set(savedState.get()?.ownerId === ownerId ? [...older, ...reviews] : []);
    void refresh("GET /flashcards/decks", "GET /plan");
  },
});

export const offlineQuizzes = ownedQueue<OfflineQuiz>("quizzes", {
  batchSize: 1,
  async deliver(quizzes, ownerId) {
    for (const quiz of quizzes) await api("POST /offline/quizzes", { body: { ...quiz, ownerId } });
    void refresh("GET /quiz/history", "GET /plan");
  },
});
