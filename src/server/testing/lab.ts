import { moveFor, RIGHT_WAY, rightUse as useOf } from "#domain/simulation";

export const SEED = 7;

export const rightUse = ({ instrument }, skill, seed = SEED) => useOf(instrument, skill, seed);

/** Every move of one step, done right unless `wayId` or `use` says otherwise. */
export function movesOf(skill, step, { wayId = RIGHT_WAY, use, seed, start = moveFor(step) } = {}) {
  return [
    start,
    ...(step.ways ? [{ type: "choose", wayId }] : []),
    ...(step.instrument ? [{ type: "use", use: { ...rightUse(step, skill, seed), ...use } }] : []),
  ];
}

export const movesOfAll = (skill, steps = skill.steps, seed = SEED) =>
  steps.flatMap((step) => movesOf(skill, step, { seed }));

/** A whole log around the moves in the client's room. Each takes a second, and an instrument a minute. */
export function labLog(skill, moves = movesOfAll(skill), begin = {}) {
  let at = 0;
  return [
    { type: "begin", mode: "practice", seed: SEED, ...begin },
    ...skill.supplies.map((supplyId) => ({ type: "collect", supplyId })),
    { type: "proceed" },
    ...moves,
    { type: "end" },
  ].map((move) => ({ ...move, at: (at += move.takes ?? (move.type === "use" ? 60_000 : 1000)) }));
}
