import type { Skill } from "#domain/catalogue";
import { replay } from "./engine.ts";
import { MAX_ACTIONS, type Action, type Move } from "./state.ts";

export function secondsIn(actions: readonly Action[]): number {
  return Math.max(0, (actions.at(-1)?.at ?? 0) - (actions[0]?.at ?? 0)) / 1000;
}

export const hasEnded = (actions: readonly Action[]): boolean => actions.at(-1)?.type === "end";

/** The log with this move in it, or the same log if the move would change nothing. */
export function logWith(skill: Skill, actions: Action[], move: Move, at: number): Action[] {
  // The last place in the log is kept for ending the attempt.
  const next: Move = actions.length < MAX_ACTIONS - 1 ? move : { type: "end" };
  const longer = [...actions, { ...next, at }];
  return replay(skill, longer).outcome?.type === "ignored" ? actions : longer;
}
