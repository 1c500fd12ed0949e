import { groupBy } from "#domain/lists";
import type { Random } from "#domain/random";
import { abilityFrom, ANSWERS_FOR_ABILITY, difficultyFor } from "./ability.ts";
import { AREAS, byArea, type Difficulty } from "./areas.ts";
import { distribute, type PerArea } from "./composition.ts";
import type { DifficultyChoice } from "./preferences.ts";
import { rankQuestions, type Candidate } from "./rank.ts";
import type { Outline, Question } from "./schema.ts";
import { firstAnswers, type PastAnswer } from "./topics.ts";
import { weaknessBy } from "./weakness.ts";

export interface Bank<Item extends Question = Question> {
  outline: Outline;
  questions: readonly Item[];
}

export interface QuizPlan {
  questionCount: number;
  competencyRatios: PerArea;
  preferredDifficulty: DifficultyChoice;
  focusOnWeakAreas: boolean;
  includeReviewQuestions: boolean;
}

const REVIEW_SHARE = 0.2;
const FOCUS_SHARE = 0.6;
/** Each question from a topic makes its next one this much less wanted. */
const REPEAT_DISCOUNT = 0.5;
const MOST_FROM_A_TOPIC = 5;
const CLEARLY_WEAK = 0.5;

export function countByArea(questions: readonly Pick<Question, "area">[]): PerArea {
  return byArea((area) => questions.filter((question) => question.area === area).length);
}

function targetDifficulty(
  { questions }: Bank,
  choice: DifficultyChoice,
  history: readonly PastAnswer[],
): Difficulty {
  if (choice !== "adaptive") return choice;
  const recent = firstAnswers(history).slice(-ANSWERS_FOR_ABILITY);
  const asked = new Set(recent.map(({ questionId }) => questionId));
  const levels = new Map(
    questions.filter(({ id }) => asked.has(id)).map(({ id, difficulty }) => [id, difficulty]),
  );
  const graded = recent.map(({ questionId, isCorrect }) => ({
    difficulty: levels.get(questionId) ?? "intermediate",
    isCorrect,
  }));
  return difficultyFor(abilityFrom(graded));
}

/**
 * The questions seen least, with those from the topics likeliest to be weak first. A clearly weak
 * topic that has no such question left repeats one.
 */
function byWeakness<Item extends Question>(
  pool: readonly Candidate<Item>[],
  weaknessOf: (topicId: string) => number,
): Candidate<Item>[] {
  return [...groupBy(pool, ({ question }) => question.topic)]
    .flatMap(([topicId, candidates]) => {
      const weakness = weaknessOf(topicId);
      return candidates
        .slice(0, MOST_FROM_A_TOPIC)
        .filter(
          ({ timesSeen }, place) =>
            timesSeen === pool[0]?.timesSeen || (place === 0 && weakness > CLEARLY_WEAK),
        )
        .map((candidate, before) => ({ candidate, need: weakness * REPEAT_DISCOUNT ** before }));
    })
    .sort((a, b) => b.need - a.need)
    .map(({ candidate }) => candidate);
}

/** `history` is every answer the learner has given, oldest first. */
export function selectQuestions<Item extends Question>(
  bank: Bank<Item>,
  plan: QuizPlan,
  history: readonly PastAnswer[],
  random: Random,
): Item[] {
  const counts = distribute(plan.questionCount, plan.competencyRatios, countByArea(bank.questions));
  const target = targetDifficulty(bank, plan.preferredDifficulty, history);
  const ranked = rankQuestions(bank.questions, history, random, target);
  const weaknessOf = weaknessBy(history);
  const chosen = AREAS.flatMap((area) => {
    const pool = ranked.filter(({ question }) => question.area === area);
    const share = (candidates: Candidate<Item>[], part: number): Candidate<Item>[] =>
      candidates.slice(0, Math.round(counts[area] * part) || 1);
    const missed = plan.includeReviewQuestions ? pool.filter((each) => each.wasMissedLast) : [];
    const focus = plan.focusOnWeakAreas ? byWeakness(pool, weaknessOf) : [];
    const wanted = [
      ...share(missed, REVIEW_SHARE),
      ...share(focus, FOCUS_SHARE),
      ...share(pool, 1),
    ];
    return [...new Set(wanted)].slice(0, counts[area]);
  });
  return random.shuffle(chosen.map(({ question }) => question));
}

const DRILL_LENGTH = 10;

/** One topic's questions: those that she missed last time, then those seen least. */
export function selectDrill<Item extends Question>(
  { questions }: Bank<Item>,
  topicId: string,
  history: readonly PastAnswer[],
  random: Random,
): Item[] {
  const inTopic = questions.filter(({ topic }) => topic === topicId);
  const ranked = rankQuestions(inTopic, history, random);
  const missed = ranked.filter(({ wasMissedLast }) => wasMissedLast).slice(0, DRILL_LENGTH / 2);
  const chosen = [...new Set([...missed, ...ranked])].slice(0, DRILL_LENGTH);
  return random.shuffle(chosen.map(({ question }) => question));
}
