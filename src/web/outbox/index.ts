export * from "./outbox.ts";
export * as quizChanges from "./quiz-changes.ts";
export type { Change, Entry } from "./quiz-changes.ts";
export * from "./unsaved-notice.tsx";
export * from "./queues.ts";
