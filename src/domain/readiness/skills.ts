import type { Day } from "#domain/calendar";
import { groupBy } from "#domain/lists";
import { MOCK_TEST, passesMockTest } from "#domain/simulation";
import { EVIDENCE_DAYS, type ReadinessBand } from "./bands.ts";
import { isFinished, type SkillTry } from "./record.ts";

export const SKILLS = {
  /** As many as the exam gives her. */
  tried: MOCK_TEST.skills,
  closeShare: 0.75,
};

export interface SkillsReadiness {
  band: ReadinessBand;
  /** Skill ids, by her latest unaided attempt at each. */
  passed: string[];
  failed: string[];
  untried: string[];
  /** How many of the five she passed in her latest recent mock test. */
  mock: { passed: number } | null;
}

function bandOf({ passed, failed, untried, mock }: Omit<SkillsReadiness, "band">): ReadinessBand {
  const tried = passed.length + failed.length;
  const all = tried + untried.length;
  if (tried < SKILLS.tried) return "unknown";
  // Any skill can be drawn, and one failed skill fails the test.
  if (passed.length === all && passesMockTest(mock?.passed ?? 0)) return "on-track";
  const isClose =
    passed.length >= SKILLS.closeShare * all && passed.includes(MOCK_TEST.firstSkillId);
  return isClose ? "close" : "not-yet";
}

/**
 * Whether she can do one skill alone, by her recent tries at it. Undefined if none was unaided.
 * Help can earn no pass, but failing even with it takes one away. Words do not undo a failure in the lab.
 */
export function unaidedOutcome(tries: readonly SkillTry[], today: Day): boolean | undefined {
  const recent = tries.filter(({ day }) => today - day < EVIDENCE_DAYS);
  const latest = recent.findLast(({ isUnaided }) => isUnaided);
  const inLab = recent.findLast(
    (each) =>
      each.activity === "simulation" &&
      (each.isUnaided || (isFinished(each) && !each.verdict.passed)),
  );
  const standsInLab =
    !inLab ||
    inLab.verdict.passed ||
    (!inLab.isUnaided && latest && recent.indexOf(inLab) < recent.indexOf(latest));
  return latest && latest.verdict.passed && standsInLab;
}

export function skillsReadiness(
  tries: readonly SkillTry[],
  skillIds: readonly string[],
  today: Day,
): SkillsReadiness {
  const unaided = tries.filter(({ isUnaided, day }) => isUnaided && today - day < EVIDENCE_DAYS);
  const bySkill = groupBy(tries, ({ skillId }) => skillId);
  const whose = (outcome?: boolean): string[] =>
    skillIds.filter((id) => unaidedOutcome(bySkill.get(id) ?? [], today) === outcome);
  const mockId = unaided.findLast((each) => each.mockId !== null)?.mockId;
  const mockPasses = unaided.filter((each) => each.mockId === mockId && each.verdict.passed);
  const evidence = {
    passed: whose(true),
    failed: whose(false),
    untried: whose(undefined),
    mock: mockId ? { passed: mockPasses.length } : null,
  };
  return { ...evidence, band: bandOf(evidence) };
}
