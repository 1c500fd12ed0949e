import type { Day } from "#domain/calendar";
import { LEVELS, type PracticeKind } from "#domain/progress";
import type { PastAnswer, QuizType } from "#domain/quiz";
import type { Verdict } from "#domain/verdict";

export interface SkillTry {
  skillId: string;
  activity: PracticeKind;
  day: Day;
  seconds: number;
  verdict: Verdict;
  isUnaided: boolean;
  /** Shared by the five skills of one mock test. */
  mockId: string | null;
}

export interface QuizTry {
  quizType: QuizType;
  day: Day;
  seconds: number;
  score: number;
  passed: boolean;
  /** A timed exam that was not a retake, not left blank, and had no aided answer. */
  isMock: boolean;
  /** The topic of a drill. */
  topicId: string | null;
}

export interface DatedAnswer extends PastAnswer {
  day: Day;
  isAided: boolean;
}

/** What a learner has done. Each list is oldest first. */
export interface StudyRecord {
  skills: readonly SkillTry[];
  quizzes: readonly QuizTry[];
  answers: readonly DatedAnswer[];
}

/** Extra Hard is the only level with no checklist in view and with the order enforced. */
export function isUnaided(attempt: {
  level: number;
  hintsUsed: number;
  verified: boolean;
}): boolean {
  return attempt.verified && attempt.level === LEVELS.extraHard && attempt.hintsUsed === 0;
}

/** Below this, she gave up part way, and the steps that she never reached say nothing. */
const FINISHED_SCORE = 50;

export const isFinished = ({ verdict }: SkillTry): boolean => verdict.score >= FINISHED_SCORE;
