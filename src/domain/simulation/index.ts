export * from "./assess.ts";
export * from "./engine.ts";
export * from "./guidance.ts";
export * from "./mock-test.ts";
export { stepsBehind } from "./perform.ts";
export { AIDS, INITIAL_STATE, MAX_ACTIONS, RIGHT_WAY, SIMULATION_DIFFICULTIES } from "./state.ts";
export type {
  Action,
  Move,
  OpenStep,
  Outcome,
  Phase,
  SimulationDifficulty,
  SimulationState,
} from "./state.ts";
export * from "./demonstration.ts";
export * from "./log.ts";
