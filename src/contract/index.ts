export type { User } from "./accounts.ts";
export * from "./api.ts";
export type { Client, SkillCard } from "./catalogue.ts";
export type { Chat, ChatHint, ChatOpening, ChatTurn } from "./chat.ts";
export type { Access, Endpoint } from "./endpoint.ts";
export { email, errorReply, type Download, type ErrorReply, type Pagination } from "./fields.ts";
export type { CardReview, Deck, Flashcard } from "./flashcards.ts";
export type { OfflineQuiz, PackedQuestion } from "./offline.ts";
export type { Goal, Today } from "./plan.ts";
export type { AdminQuestion, QuestionDraft } from "./questions.ts";
export type { QuizReview, ReviewedQuestion, Topic } from "./quiz-results.ts";
export type {
  Answer,
  AnswerFeedback,
  Flag,
  OpenQuestion,
  Provenance,
  QuizSession,
} from "./quiz.ts";
export type { SiteSettings } from "./site.ts";
export type { AdminDocument, ImportReport, KnowledgeStats } from "./documents.ts";
export { review, type Review, type SearchResult, type StudyDocument } from "./knowledge.ts";
export type { Report } from "./reports.ts";
