import type { Use } from "#domain/instruments";
import type { Try } from "#domain/verdict";

export const SIMULATION_DIFFICULTIES = ["easy", "hard", "extraHard"] as const;
export type SimulationDifficulty = (typeof SIMULATION_DIFFICULTIES)[number];

/** What each difficulty gives her. */
export const AIDS: Record<
  SimulationDifficulty,
  { hints: "shown" | "on-request" | "none"; hasChecklist: boolean }
> = {
  easy: { hints: "shown", hasChecklist: true },
  hard: { hints: "on-request", hasChecklist: true },
  extraHard: { hints: "none", hasChecklist: false },
};

/** The longest log that the server will replay. */
export const MAX_ACTIONS = 2000;

/** The `wayId` of a step's right way. */
export const RIGHT_WAY = "right";

export type Phase = "GATHERING_SUPPLIES" | "PERFORMING_SKILL" | "SCENARIO_COMPLETE";

/**
 * In `practice` a mistake is pointed out, and costs its step's mark. In a `mock` nothing is pointed
 * out, and she may redo a step. A log with no `begin` is `order-only`: it has no ways or instruments.
 */
export type Mode = "practice" | "mock" | "order-only";

export type Move =
  /** With `focus`, only those steps are hers to do. */
  | { type: "begin"; mode: "practice" | "mock"; seed: number; focus?: string[] | undefined }
  | { type: "collect"; supplyId: string }
  | { type: "proceed" }
  | { type: "drop"; supplyId: string; zoneId: string }
  | { type: "press"; stepId: string }
  | { type: "slip"; slipId: string }
  | { type: "redo"; stepId: string }
  | { type: "choose"; wayId: string }
  | { type: "use"; use: Use }
  | { type: "cancel" }
  | { type: "hint" }
  | { type: "end" };

/** A move in the log. `at` is in milliseconds from the start of the attempt, or of the mock test. */
export type Action = Move & { at: number };

export type Outcome =
  | { type: "collected" | "not-needed"; supplyId: string }
  | { type: "done" | "too-soon" | "not-counted-yet" | "already-done" | "opened"; stepId: string }
  | { type: "wrong"; stepId: string; reason: string; slipId?: string }
  /** All that a mock test says of any deed. */
  | { type: "noted"; name: string }
  | { type: "no-match"; supplyId: string; zoneId: string }
  | { type: "hinted" | "moved-on" | "ignored" };

export interface Fault {
  reason: string;
  harms?: boolean | undefined;
}

/** A step that she has begun, and what it waits for. */
export interface OpenStep {
  stepId: string;
  awaits: "way" | "use";
  since: number;
  /** In a mock test she goes on to the instrument even after a wrong way. */
  fault?: Fault | undefined;
}

export interface SimulationState {
  mode: Mode;
  seed: number;
  phase: Phase;
  found: readonly string[];
  tries: readonly Try[];
  /** Mistakes that stand whatever she does later. */
  lapses: readonly Try[];
  slipsMade: readonly string[];
  didHarm: boolean;
  /** Steps that are done for her when their turn comes. */
  given: readonly string[];
  open: OpenStep | null;
  /** The latest pressure that she pumped the cuff to. */
  peak: number | null;
  hintsUsed: number;
  /** What came of the latest move. */
  outcome: Outcome | null;
}

export const INITIAL_STATE: SimulationState = {
  mode: "order-only",
  seed: 0,
  phase: "GATHERING_SUPPLIES",
  found: [],
  tries: [],
  lapses: [],
  slipsMade: [],
  didHarm: false,
  given: [],
  open: null,
  peak: null,
  hintsUsed: 0,
  outcome: null,
};

export type Change = Partial<SimulationState> & { outcome: Outcome };
export const IGNORED: Change = { outcome: { type: "ignored" } };
export const MOVED_ON: Outcome = { type: "moved-on" };
