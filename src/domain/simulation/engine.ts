import type { Skill } from "#domain/catalogue";
import { essentialsMissed, judge, type StepResult, type Verdict } from "#domain/verdict";
import { nextStep } from "./guidance.ts";
import { MOCK_TEST } from "./mock-test.ts";
import { perform } from "./perform.ts";
import {
  IGNORED,
  INITIAL_STATE,
  MOVED_ON,
  type Change,
  type Move,
  type SimulationState,
} from "./state.ts";

type TimedMove = Move & { at?: number };

export function missingSupplies(skill: Skill, state: SimulationState): string[] {
  return skill.supplies.filter((id) => !state.found.includes(id));
}

/** She cannot record a reading that she has not taken, so the instruments come with the sheet. */
function stepsGiven({ steps }: Skill, focus: readonly string[]): string[] {
  const records = steps.some(({ id, instrument }) => focus.includes(id) && instrument === "sheet");
  return steps
    .filter(({ id, instrument }) => !focus.includes(id) && !(records && instrument))
    .map(({ id }) => id);
}

function begin(skill: Skill, { mode, seed, focus }: Extract<Move, { type: "begin" }>): Change {
  const begun = { mode, seed, outcome: MOVED_ON };
  if (mode === "practice" && !focus) return begun;
  const given = focus ? stepsGiven(skill, focus) : [];
  return { ...begun, given, phase: "PERFORMING_SKILL", found: skill.supplies };
}

function gather(skill: Skill, state: SimulationState, move: Move): Change {
  if (move.type === "begin") return state.outcome === null ? begin(skill, move) : IGNORED;
  if (move.type === "proceed" && missingSupplies(skill, state).length === 0) {
    return { phase: "PERFORMING_SKILL", outcome: MOVED_ON };
  }
  if (move.type !== "collect" || state.found.includes(move.supplyId)) return IGNORED;
  const { supplyId } = move;
  return skill.supplies.includes(supplyId)
    ? { found: [...state.found, supplyId], outcome: { type: "collected", supplyId } }
    : { outcome: { type: "not-needed", supplyId } };
}

function changeFor(skill: Skill, state: SimulationState, move: TimedMove): Change {
  const { at = 0 } = move;
  const isMock = state.mode === "mock";
  if (state.phase === "SCENARIO_COMPLETE") return IGNORED;
  if (move.type === "end" || (isMock && at > MOCK_TEST.limitMs)) {
    return { phase: "SCENARIO_COMPLETE", open: null, outcome: MOVED_ON };
  }
  if (move.type === "hint") {
    return isMock ? IGNORED : { hintsUsed: state.hintsUsed + 1, outcome: { type: "hinted" } };
  }
  return state.phase === "GATHERING_SUPPLIES"
    ? gather(skill, state, move)
    : perform(skill, state, move, at);
}

/** Does the given steps, up to the next one that is hers. */
function withGivenSteps(skill: Skill, state: SimulationState): SimulationState {
  if (state.given.length === 0) return state;
  const next = nextStep(skill, state);
  if (!next || !state.given.includes(next.id)) return state;
  return withGivenSteps(skill, {
    ...state,
    tries: [...state.tries, { stepId: next.id, outcome: "done" }],
  });
}

/** The whole simulation. The browser runs it move by move; the server replays the log to score. */
export function reduce(skill: Skill, state: SimulationState, move: TimedMove): SimulationState {
  return withGivenSteps(skill, { ...state, ...changeFor(skill, state, move) });
}

export function replay(skill: Skill, moves: readonly TimedMove[]): SimulationState {
  return moves.reduce((state, move) => reduce(skill, state, move), INITIAL_STATE);
}

export function verdictOf(skill: Skill, state: SimulationState): Verdict {
  const { mode, tries, lapses, given, didHarm } = state;
  const verdict = judge(skill, [...tries, ...lapses]);
  if (given.length > 0) {
    // A step that was done for her is not hers, so this can never pass the skill.
    const isHers = ({ stepId, status }: StepResult): boolean =>
      !given.includes(stepId) || status === "wrong";
    return { passed: false, score: 0, steps: verdict.steps.filter(isHers) };
  }
  const lacksCare = mode !== "order-only" && essentialsMissed(skill, verdict).length > 0;
  return { ...verdict, passed: verdict.passed && !didHarm && !lacksCare };
}
