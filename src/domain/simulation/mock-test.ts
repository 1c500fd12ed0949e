import { seededRandom } from "#domain/random";

export const MOCK_TEST = {
  skills: 5,
  firstSkillId: "hand-hygiene",
  limitMs: 30 * 60_000,
  warningMs: 25 * 60_000,
};

/** The instruction card: hand hygiene, then one measurement and three other skills in any order. */
export function drawMockTest(
  skills: readonly { id: string; isMeasurement: boolean }[],
  seed: number,
): string[] {
  const random = seededRandom(seed);
  const pool = random.shuffle(skills.filter(({ id }) => id !== MOCK_TEST.firstSkillId));
  const drawn = [
    ...pool.filter(({ isMeasurement }) => isMeasurement).slice(0, 1),
    ...pool.filter(({ isMeasurement }) => !isMeasurement).slice(0, MOCK_TEST.skills - 2),
  ];
  return [MOCK_TEST.firstSkillId, ...random.shuffle(drawn).map(({ id }) => id)];
}

/** The five attempts of one test are told apart, and found again, by their ids. */
export const mockAttemptId = (testId: string, place: number): string => `${testId}-${place + 1}`;
export const mockTestIdOf = (attemptId: string): string => attemptId.replace(/-\d$/, "");

/** One failed skill fails the test. */
export const passesMockTest = (skillsPassed: number): boolean => skillsPassed === MOCK_TEST.skills;
