export * from "./outbox.ts";
export * as quizChanges from "./quiz-changes.ts";
export type { Change, Entry } from "./quiz-changes.ts";
export * from "./unsaved-notice.tsx";
export * as cardReviews from "./card-reviews.ts";
export type { UnsentReview } from "./card-reviews.ts";
