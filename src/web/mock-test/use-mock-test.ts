import { drawMockTest, hasEnded, MOCK_TEST, mockAttemptId, type Move } from "#domain/simulation";
import type { CatalogueReply } from "#web/catalogue";
import { newId, newSeed, stored, useStored } from "#web/platform";
import { useSession } from "#web/session";
import { handInAttempt, isHers, withMove, type Attempt, type Lesson } from "#web/simulation";

export interface MockTest {
  id: string;
  ownerId: string | null;
  skillIds: string[];
  /** Null while she reads the instruction card. */
  startedAt: number | null;
  /** One for each skill that she has begun. All are timed from the start of the test. */
  attempts: Attempt[];
}

const store = stored<MockTest | null>("tab", "mockTest", null);

export const isOver = ({ skillIds, attempts }: MockTest): boolean =>
  hasEnded(attempts[skillIds.length - 1]?.actions ?? []);

const elapsedIn = ({ startedAt }: MockTest): number =>
  Math.max(0, Date.now() - (startedAt ?? Date.now()));

function withNextSkill(test: MockTest): MockTest {
  const { id, ownerId, startedAt, attempts, skillIds } = test;
  if (attempts.length === skillIds.length) return test;
  const seed = newSeed();
  const attempt: Attempt = {
    attemptId: mockAttemptId(id, attempts.length),
    ownerId,
    difficulty: "extraHard",
    seed,
    startedAt: startedAt ?? 0,
    actions: [
      { type: "begin", mode: "mock", seed, at: Math.min(elapsedIn(test), MOCK_TEST.limitMs) },
    ],
  };
  return { ...test, attempts: [...attempts, attempt] };
}

function after(test: MockTest, lessons: readonly Lesson[], move: Move): MockTest {
  const place = test.attempts.length - 1;
  const [current, lesson] = [test.attempts[place], lessons[place]];
  if (!current || !lesson || hasEnded(current.actions)) return test;
  const isLate = elapsedIn(test) > MOCK_TEST.limitMs;
  const attempt = withMove(
    lesson.skill,
    current,
    isLate ? { type: "end" } : move,
    MOCK_TEST.limitMs,
  );
  const updated = { ...test, attempts: test.attempts.with(place, attempt) };
  if (!hasEnded(attempt.actions)) return updated;
  handInAttempt(lesson.skill.id, attempt);
  return withNextSkill(updated);
}

function change(update: (test: MockTest) => MockTest): void {
  const test = store.get();
  if (test) store.set(update(test));
}

export const mockTest = {
  draw({ skills }: CatalogueReply, ownerId: string | null): void {
    store.set({
      id: newId(),
      ownerId,
      skillIds: drawMockTest(skills, newSeed()),
      startedAt: null,
      attempts: [],
    });
  },
  start: (): void => change((test) => withNextSkill({ ...test, startedAt: Date.now() })),
  act: (lessons: readonly Lesson[], move: Move): void =>
    change((test) => after(test, lessons, move)),
  /** Closes the skill under way, and each one that she has not begun. */
  end: (lessons: readonly Lesson[]): void =>
    change((test) => lessons.reduce((soFar) => after(soFar, lessons, { type: "end" }), test)),
  discard: (): void => store.set(null),
};

export function useMockTest(): MockTest | null {
  const test = useStored(store);
  const { user } = useSession();
  return test && isHers(test, user?._id) ? test : null;
}
