import type { Instrument, Skill, Step } from "#domain/catalogue";
import { hiddenValues, LIMITS, trueReading, type Use } from "#domain/instruments";
import { reduce } from "./engine.ts";
import { moveFor } from "./guidance.ts";
import { stepsBehind } from "./perform.ts";
import { INITIAL_STATE, RIGHT_WAY, type Action, type Move, type SimulationState } from "./state.ts";

/** An instrument, used as the evaluator wants it. */
export function rightUse(instrument: Instrument, skill: Skill, seed: number): Use {
  const hidden = hiddenValues(seed);
  switch (instrument) {
    case "lather":
      return { instrument, seconds: LIMITS.latherSeconds };
    case "pulse":
    case "breaths":
      return { instrument, seconds: LIMITS.countSeconds };
    case "cuff-pump":
      return { instrument, peak: (LIMITS.peak.least + LIMITS.peak.most) / 2 };
    case "cuff-release":
      return { instrument, fastestFall: LIMITS.fastestFall - 1, endedAt: 0 };
    case "monitor":
      return { instrument };
    case "graduate":
      return { instrument, eyeOffset: 0 };
    case "scale-zero":
      return { instrument, pounds: 0 };
    case "scale":
      return { instrument, pounds: hidden.pounds };
    case "sheet":
      return { instrument, values: trueReading(skill, hidden) ?? [] };
  }
}

function rightMoves(skill: Skill, step: Step, seed: number): Move[] {
  const way: Move[] = step.ways ? [{ type: "choose", wayId: RIGHT_WAY }] : [];
  const use = step.instrument && rightUse(step.instrument, skill, seed);
  return [moveFor(step), ...way, ...(use ? [{ type: "use", use } as const] : [])];
}

export interface Shot {
  step: Step;
  /** The steps that the engine has accepted so far, which the scene is drawn from. */
  done: string[];
  /** What is written on the recording sheet in this step. */
  reading: string | undefined;
}

const SEED = 1;
/** Long enough for any count. */
const MOVE_MS = LIMITS.countSeconds * 1000;

/** The skill done right, played through the same engine that judges her. */
export function demonstration(skill: Skill): {
  shots: Shot[];
  actions: Action[];
  end: SimulationState;
} {
  const actions: Action[] = [];
  let state = INITIAL_STATE;
  function play(moves: readonly Move[]): void {
    for (const move of moves) {
      const action = { ...move, at: actions.length * MOVE_MS };
      actions.push(action);
      state = reduce(skill, state, action);
    }
  }
  play([
    { type: "begin", mode: "practice", seed: SEED },
    ...skill.supplies.map((supplyId): Move => ({ type: "collect", supplyId })),
    { type: "proceed" },
  ]);
  const written = `${trueReading(skill, hiddenValues(SEED))?.join("/") ?? ""} ${skill.measurement?.unit ?? ""}`;
  const shots = skill.steps.map((step) => {
    play(rightMoves(skill, step, SEED));
    return {
      step,
      done: stepsBehind(state),
      reading: step.instrument === "sheet" ? written : undefined,
    };
  });
  return { shots, actions, end: state };
}
