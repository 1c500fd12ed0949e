import type { Kysely } from "kysely";
import type { CardRating } from "#domain/cards";
import type { ChatMode } from "#domain/chat";
import type { DocumentFields, EmbeddingStatus } from "#domain/knowledge";
import type { Mood } from "#domain/patient";
import type { PracticeKind } from "#domain/progress";
import type { Letter, QuizType } from "#domain/quiz";

// One schema serves SQLite and PostgreSQL: flags are 0 and 1, times are epoch milliseconds, and
// JSON is text. Names here are camelCase; the columns themselves are snake_case.
export type Flag = 0 | 1;
type Time = number;
type Json = string;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

export interface Tables {
  users: {
    id: string;
    email: string;
    name: string;
    role: "learner" | "admin";
    passwordHash: string | null;
    googleId: string | null;
    googleEmail: string | null;
    picture: string | null;
    onLeaderboard: Flag;
    createdAt: Time;
    lastLoginAt: Time;
  };
  sessions: { tokenHash: string; userId: string; expiresAt: Time };
  adminClaims: { tokenHash: string; expiresAt: Time };
  /** One-use secrets. */
  tickets: {
    tokenHash: string;
    purpose: "reset" | "google-trip" | "google-exchange";
    userId: string | null;
    details: string;
    expiresAt: Time;
  };
  /** Derived from `attempts`, for those who have joined, so that a ranking reads only its top. */
  leaderboardPoints: { userId: string; skillId: string; points: number };
  throttles: { key: string; count: number; resetsAt: Time };
  /** Append-only. All progress derives from these rows. */
  attempts: {
    userId: string;
    activity: PracticeKind | "quiz";
    id: string;
    kind: "practice" | "mock";
    skillId: string | null;
    /** How many times the skill had been reset. Only the latest round counts for progress. */
    round: number;
    /** 0 for Easy, 1 for Hard, 2 for Extra Hard. */
    level: number;
    seed: number;
    contentVersion: string;
    hintsUsed: number;
    /** Whether the server saw the evidence, and did not just take the client's word. */
    verified: Flag;
    /** Off for a drill, a retry of mistakes or an exam left blank: their scores say too little. */
    isRated: Flag;
    passed: Flag;
    score: number;
    seconds: number;
    steps: Json;
    /** A simulation's log. A chat's turns and a quiz's answers have tables of their own. */
    log: Json | null;
    happenedAt: Time;
    arrivedAt: Time;
  };
  /** Append-only. A reset opens the next round. */
  skillMarkers: {
    userId: string;
    skillId: string;
    round: number;
    type: "start" | "reset";
    createdAt: Time;
  };
  chats: {
    id: string;
    userId: string;
    skillId: string;
    mode: ChatMode;
    seed: number;
    contentVersion: string;
    opening: string;
    turnCount: number;
    rating: number | null;
    feedback: string;
    startedAt: Time;
    finishedAt: Time | null;
  };
  chatTurns: {
    chatId: string;
    position: number;
    id: string;
    message: string;
    reply: string;
    reading: Json;
    tries: Json;
    mood: Mood | null;
    createdAt: Time;
  };
  chatHints: { chatId: string; afterTurns: number; stepId: string; createdAt: Time };
  quizzes: {
    id: string;
    userId: string;
    quizType: QuizType;
    seed: number;
    contentVersion: string;
    configuration: Json;
    questions: Json;
    /** Of the questions that are scored. */
    total: number;
    correct: number;
    isRetake: Flag;
    startedAt: Time;
    touchedAt: Time;
    deadline: Time | null;
    finishedAt: Time | null;
  };
  quizAnswers: {
    quizId: string;
    position: number;
    questionId: string;
    topicId: string;
    choice: Letter;
    isCorrect: Flag;
    isFinal: Flag;
    /** She looked something up, or had the keys on her phone. It says nothing of readiness. */
    isAided: Flag;
    seconds: number;
    answeredAt: Time;
  };
  quizFlags: { quizId: string; position: number };
  quizPreferences: { userId: string; preferences: Json };
  /** What admins did to the question bank. A built-in question that none has touched has no row. */
  questionChanges: {
    id: string;
    /** The admin's own version. Null follows the built-in one from release to release. */
    fields: Json | null;
    /** The wording of the built-in version that was corrected. Null for an added question. */
    builtInHash: string | null;
    isRetired: Flag;
    review: Json | null;
    /** The wording that was signed off. The sign-off shows only while the question has it. */
    reviewedHash: string | null;
    version: number;
    rewordedAt: Time | null;
    updatedAt: Time;
  };
  /** Goes up with every change, so that each instance knows when its index is behind. */
  revisions: { name: "documents" | "questions"; revision: number };
  documents: Omit<DocumentFields, "isLead" | "tags" | "sourcesRead" | "furtherReading"> & {
    id: string;
    isLead: Flag;
    tags: Json;
    citations: Json;
    fieldsHash: string;
    /** Of the title and content, which are what is embedded and what a reviewer signs off. */
    textHash: string;
    /** The `fieldsHash` of the built-in version last applied. If the two differ, it was edited. */
    builtInHash: string | null;
    /** The row stays, so that a release does not bring the document back. */
    isDeleted: Flag;
    /** Counts this document's edits. A save must name the version that it started from. */
    version: number;
    revision: number;
    embeddingStatus: EmbeddingStatus;
    embeddingError: string | null;
    review: Json | null;
    createdAt: Time;
    updatedAt: Time;
    updatedBy: string | null;
  };
  /** `vectors` is base64 of 32-bit floats: one vector for each passage, end to end. */
  embeddings: { documentId: string; model: string; passages: number; vectors: string };
  reports: {
    id: string;
    userId: string | null;
    kind: "document" | "question" | "skill" | "card" | "miss";
    itemId: string;
    itemTitle: string;
    message: string;
    isResolved: Flag;
    createdAt: Time;
  };
  studyGoals: {
    userId: string;
    examDate: string | null;
    state: string | null;
    minutesPerDay: number;
  };
  /** Null follows the usual limit. */
  cardSettings: { userId: string; newCardsPerDay: number | null };
  /** Her own decks and cards. The built-in ones are content. */
  decks: { userId: string; id: string; title: string; createdAt: Time };
  cards: {
    userId: string;
    id: string;
    deckId: string;
    position: number;
    /** Of `searchText`, so that she never has one card twice. */
    fingerprint: string;
    front: string;
    back: string;
    searchText: string;
    documentId: string | null;
  };
  /** Append-only, but for `isUndone`. Study time is fixed by where she was at the review. */
  cardReviews: {
    userId: string;
    id: string;
    cardId: string;
    rating: CardRating;
    seconds: number;
    reviewedAt: Time;
    studyTime: number;
    studyDay: number;
    isUndone: Flag;
  };
  /** The replay of a card's reviews, with the parts that queries need in columns of their own. */
  cardMemories: {
    userId: string;
    cardId: string;
    deckId: string;
    /** In study time. */
    waitingFrom: number;
    firstDay: number;
    isKnown: Flag;
    lapses: number;
    memory: Json;
  };
  siteSettings: { key: string; value: Json };
  contactMessages: {
    id: string;
    userId: string | null;
    email: string;
    message: string;
    createdAt: Time;
  };
}

/** The database, or a transaction on it. Inside a transaction, use only its own handle. */
export type Database = Kysely<Tables>;

/** Joins the transaction that `db` is, or else opens one. */
export const inTransaction = <Result>(
  db: Database,
  work: (trx: Database) => Promise<Result>,
): Promise<Result> => (db.isTransaction ? work(db) : db.transaction().execute(work));
