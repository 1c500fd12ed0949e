// Each skill is learned in the simulation, recalled in the chat, proved unaided, and then refreshed.
import type { Day } from "#domain/calendar";
import { findStep, isRequired, type Skill } from "#domain/catalogue";
import { groupBy } from "#domain/lists";
import { mostMissedSteps } from "#domain/progress";
import { isFinished, unaidedOutcome, type SkillTry } from "#domain/readiness";
import { skillTask, type SkillTask } from "./tasks.ts";

/** Days until a skill comes back, by the number of days on which she has passed it. */
const RETURN_DAYS = [3, 7, 14, 28];
/** After this many failures in a row, a skill is put aside for a few days. */
const FAILURES_BEFORE_REST = 2;
const LONGEST_REST_DAYS = 7;

export interface Standing {
  skill: Skill;
  /** The rungs that she has yet to climb, in order. */
  toDo: SkillTask[];
  /** Days since it was due to come back. Negative until then, and null if never passed. */
  overdue: number | null;
  mend: SkillTask | undefined;
  /** So that a skill that she cannot pass yet does not hold up the others. */
  isResting: boolean;
}

function mendingTask(skill: Skill, tries: readonly SkillTry[]): SkillTask | undefined {
  const finished = tries.filter(isFinished);
  const [missed] = mostMissedSteps(finished, Infinity)
    .flatMap(({ stepId, misses }) => {
      const step = findStep(skill, stepId);
      return step ? { stepId, name: step.name, misses, isRequired: isRequired(step) } : [];
    })
    .filter((step) => step.isRequired || step.misses > 1)
    .sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
  return (
    missed && { ...skillTask(skill, finished.at(-1)?.activity ?? "simulation", "mend"), missed }
  );
}

function overdueDays(tries: readonly SkillTry[], today: Day): number | null {
  const passDays = [
    ...new Set(tries.filter(({ verdict }) => verdict.passed).map(({ day }) => day)),
  ];
  const [lastPass, latest] = [passDays.at(-1), tries.at(-1)];
  if (lastPass === undefined || !latest) return null;
  if (!latest.verdict.passed) return today - latest.day - 1;
  return today - lastPass - (RETURN_DAYS[Math.min(passDays.length, RETURN_DAYS.length) - 1] ?? 0);
}

/** The rest grows with each failure, up to a week. */
const restDays = (failures: number): number => Math.min(failures, LONGEST_REST_DAYS);

function standingOf(skill: Skill, tries: readonly SkillTry[], today: Day): Standing {
  const hasPassed = (wanted: SkillTry["activity"]): boolean =>
    tries.some(({ activity, verdict }) => activity === wanted && verdict.passed);
  const isProved = unaidedOutcome(tries, today) ?? false;
  const wasProved = tries.some(({ isUnaided, verdict }) => isUnaided && verdict.passed);
  const failures = tries.slice(tries.findLastIndex(({ verdict }) => verdict.passed) + 1);
  return {
    skill,
    toDo: [
      ...(hasPassed("simulation") ? [] : [skillTask(skill, "simulation", "learn")]),
      ...(hasPassed("chat") ? [] : [skillTask(skill, "chat", "recall")]),
      ...(isProved ? [] : [skillTask(skill, "simulation", wasProved ? "refresh" : "prove")]),
    ],
    overdue: overdueDays(tries, today),
    mend: mendingTask(skill, tries),
    isResting:
      failures.length >= FAILURES_BEFORE_REST &&
      today - (failures.at(-1)?.day ?? 0) < restDays(failures.length),
  };
}

export function standingsOf(
  skills: readonly Skill[],
  tries: readonly SkillTry[],
  today: Day,
): Standing[] {
  const bySkill = groupBy(tries, ({ skillId }) => skillId);
  return skills.map((skill) => standingOf(skill, bySkill.get(skill.id) ?? [], today));
}

/** All the skill work that is left. With `isRushed`, every skill is met once before any is met twice. */
export function backlogOf(standings: readonly Standing[], isRushed: boolean): SkillTask[] {
  const rounds = { learn: 0, recall: Number(isRushed), mend: 0, prove: 2, refresh: 3 };
  return standings.flatMap(({ toDo }) => toDo).sort((a, b) => rounds[a.goal] - rounds[b.goal]);
}

/** Passed skills that are due to come back, the most overdue first. */
export function fadingOf(standings: readonly Standing[]): SkillTask[] {
  return standings
    .filter(({ overdue }) => overdue !== null && overdue >= 0)
    .sort((a, b) => (b.overdue ?? 0) - (a.overdue ?? 0))
    .map(({ skill, toDo }) => toDo[0] ?? skillTask(skill, "simulation", "refresh"));
}

/** Critical and safety steps first, then by how often. */
export function mendingOf(standings: readonly Standing[]): SkillTask[] {
  const weightOf = ({ missed }: SkillTask): number =>
    (missed?.misses ?? 0) + (missed?.isRequired ? 100 : 0);
  return standings.flatMap(({ mend }) => mend ?? []).sort((a, b) => weightOf(b) - weightOf(a));
}
