import type { Day } from "#domain/calendar";
import { AREAS, EXAM_RATIOS, placementOf, type Area, type Outline } from "#domain/quiz";
import { percent, sum } from "#domain/scoring";
import { EVIDENCE_DAYS, type ReadinessBand } from "./bands.ts";
import type { DatedAnswer, StudyRecord } from "./record.ts";

export const WRITTEN = {
  /** As many as the exam scores. */
  answers: 60,
  answersAnArea: 5,
  /** After this long, a right answer is no longer mere memory of the key. */
  forgottenAfterDays: 30,
  /** So that the band follows her as she learns. */
  latestAnArea: { physicalCareSkills: 128, psychosocialCareSkills: 20, roleOfNurseAide: 52 },
  target: 80,
  close: 70,
  /** No area may be below this. */
  floor: 60,
};

export interface WrittenReadiness {
  band: ReadinessBand;
  answers: number;
  /** Weighted by area as the exam is. Null until there is enough to say. */
  score: number | null;
  areas: { area: Area; answers: number; score: number }[];
  /** Her latest recent mock exam. */
  mock: { score: number; passed: boolean } | null;
}

function unaidedAnswers(answers: readonly DatedAnswer[], today: Day): DatedAnswer[] {
  const lastSeen = new Map<string, Day>();
  return answers.filter(({ questionId, day, isAided }) => {
    const isFresh = day - (lastSeen.get(questionId) ?? -Infinity) >= WRITTEN.forgottenAfterDays;
    lastSeen.set(questionId, day);
    return isFresh && !isAided && today - day < EVIDENCE_DAYS;
  });
}

function bandOf(
  score: number,
  { areas, mock }: Omit<WrittenReadiness, "band" | "score">,
): ReadinessBand {
  // Practice quizzes adapt to her, and can be set to easy questions. Only a mock is the exam's mix.
  if (score < WRITTEN.close || (mock && mock.score < WRITTEN.floor)) return "not-yet";
  const hasNoGap = areas.every((area) => area.score >= WRITTEN.floor);
  return score >= WRITTEN.target && hasNoGap && mock?.passed ? "on-track" : "close";
}

export function writtenReadiness(
  record: StudyRecord,
  outline: Outline,
  today: Day,
): WrittenReadiness {
  const unaided = unaidedAnswers(record.answers, today);
  const areas = AREAS.map((area) => {
    const own = unaided
      .filter(({ topicId }) => placementOf(outline, topicId)?.area === area)
      .slice(-WRITTEN.latestAnArea[area]);
    const right = own.filter(({ isCorrect }) => isCorrect);
    return { area, answers: own.length, score: percent(right.length, own.length) };
  });
  const latest = record.quizzes.findLast(
    ({ isMock, day }) => isMock && today - day < EVIDENCE_DAYS,
  );
  const evidence = {
    areas,
    answers: sum(areas.map(({ answers }) => answers)),
    mock: latest ? { score: latest.score, passed: latest.passed } : null,
  };
  if (
    evidence.answers < WRITTEN.answers ||
    areas.some(({ answers }) => answers < WRITTEN.answersAnArea)
  )
    return { ...evidence, band: "unknown", score: null };
  const score = Math.floor(sum(areas.map((each) => each.score * EXAM_RATIOS[each.area])) / 100);
  return { ...evidence, band: bandOf(score, evidence), score };
}
