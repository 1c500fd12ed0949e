import type {
  AnswerFeedback,
  OpenQuestion,
  PackedQuestion,
  QuizSession,
  ReviewedQuestion,
} from "#contract";
import { AREA_TITLES, readsAsServed, tally, type Tally } from "#domain/quiz";
import { isoTime, Refusal } from "#server/platform";
import type { CurrentBank } from "#server/questions";
import type { Marked } from "./marks.ts";
import type { AnswerRow, Quiz, StoredQuestion } from "./store.ts";

function questionAt({ questions }: Quiz, position: number): StoredQuestion {
  const served = questions[position];
  if (served) return served;
  const message = `position must be from 0 to ${questions.length - 1}.`;
  throw new Refusal("invalid", message, { field: "position" });
}

function withoutKey(served: StoredQuestion, position: number): OpenQuestion {
  const { questionId, question, options, area, skillCategory, difficulty } = served;
  const competencyArea = AREA_TITLES[area];
  const open = {
    questionId,
    position,
    question,
    options,
    competencyArea,
    skillCategory,
    difficulty,
  };
  return served.part === "reading" ? { ...open, wordToSay: options[served.correctAnswer] } : open;
}

export const openQuestion = (quiz: Quiz, position: number): OpenQuestion =>
  withoutKey(questionAt(quiz, position), position);

function keyOf(served: StoredQuestion): Omit<AnswerFeedback, "isCorrect" | "currentScore"> {
  const { correctAnswer, reasons, documentId } = served;
  const provenance = served.provenance ?? { origin: "built-in", review: null };
  return { correctAnswer, explanation: reasons[correctAnswer], reasons, documentId, provenance };
}

export const withKey = (served: StoredQuestion, position: number): PackedQuestion => ({
  ...withoutKey(served, position),
  ...keyOf(served),
});

export function feedbackOn(quiz: Quiz, answer: AnswerRow, currentScore: Tally): AnswerFeedback {
  return {
    ...keyOf(questionAt(quiz, answer.position)),
    isCorrect: answer.isCorrect === 1,
    currentScore,
  };
}

export function sessionView(
  quiz: Quiz,
  { answers, flagged, now }: { answers: AnswerRow[]; flagged: number[]; now: number },
): QuizSession {
  const { questions, deadline } = quiz;
  const final = answers.filter(({ isFinal }) => isFinal === 1);
  const score = tally(final.map(({ isCorrect }) => ({ isCorrect: isCorrect === 1 })));
  const firstBlank = questions.findIndex(
    (_, position) => !answers.some((answer) => answer.position === position),
  );
  return {
    sessionId: quiz.id,
    quizType: quiz.quizType,
    totalQuestions: questions.length,
    currentQuestion: openQuestion(quiz, firstBlank < 0 ? questions.length - 1 : firstBlank),
    configuration: quiz.configuration,
    startedAt: isoTime(quiz.startedAt),
    secondsLeft: deadline === null ? null : Math.max(0, (deadline - now) / 1000),
    isFinished: quiz.finishedAt !== null,
    flagged,
    answers: answers.map((answer) => ({
      position: answer.position,
      questionId: answer.questionId,
      selectedAnswer: answer.choice,
      timeSpent: answer.seconds,
      feedback: answer.isFinal === 1 ? feedbackOn(quiz, answer, score) : undefined,
    })),
  };
}

function changeSince(served: StoredQuestion, { byId }: CurrentBank): ReviewedQuestion["since"] {
  if (served.part === "reading") return null;
  const today = byId.get(served.questionId);
  if (!today || today.isRetired) return "retired";
  return readsAsServed(today, served) ? null : "corrected";
}

export function reviewedQuestions(
  marks: readonly Marked[],
  flagged: readonly number[],
  bank: CurrentBank,
): ReviewedQuestion[] {
  return marks.map((marked, position) => ({
    ...withKey(marked, position),
    topicId: marked.topicId,
    skillTopic: marked.skillTopic,
    part: marked.part ?? "scored",
    questionNumber: position + 1,
    userAnswer: marked.userAnswer,
    isCorrect: marked.isCorrect,
    isFlagged: flagged.includes(position),
    since: changeSince(marked, bank),
  }));
}
