import { useMemo, useState } from "react";
import type { Skill } from "#domain/catalogue";
import { clamp } from "#domain/scoring";
import {
  AIDS,
  hasEnded,
  logWith,
  replay,
  secondsIn,
  type Action,
  type Move,
  type SimulationDifficulty,
  type SimulationState,
} from "#domain/simulation";
import { handIn } from "#web/outbox";
import { hadHelpSince, newId, newSeed, stored, useStored } from "#web/platform";
import { useSession } from "#web/session";

export interface Attempt {
  attemptId: string;
  /** Null for a guest. */
  ownerId: string | null;
  difficulty: SimulationDifficulty;
  seed: number;
  startedAt: number;
  actions: Action[];
}

export interface Play {
  attempt: Attempt;
  state: SimulationState;
  act: (move: Move) => void;
}

interface AttemptControls {
  play: Play | undefined;
  /** With `focus`, she practices only those steps, and nothing is saved. */
  start: (difficulty: SimulationDifficulty, focus?: string[]) => void;
  discard: () => void;
}

export const secondsOf = ({ actions }: Attempt): number => secondsIn(actions);

/** A shared phone may have changed hands while this tab stayed open. */
export function isHers({ ownerId }: Pick<Attempt, "ownerId">, userId: string | undefined): boolean {
  return !userId || !ownerId || ownerId === userId;
}

/** The attempt with this move in its log, unless the move would change nothing. */
export function withMove(skill: Skill, attempt: Attempt, move: Move, latestMs = Infinity): Attempt {
  const at = clamp(Date.now() - attempt.startedAt, 0, latestMs);
  const actions = logWith(skill, attempt.actions, move, at);
  return actions === attempt.actions ? attempt : { ...attempt, actions };
}

export function handInAttempt(skillId: string, attempt: Attempt): void {
  const { startedAt, ownerId, ...body } = attempt;
  const timing = { timeSpent: secondsOf(attempt), finishedAt: new Date().toISOString() };
  handIn({ ownerId, skillId, body: { ...body, ...timing, isAided: hadHelpSince(startedAt) } });
}

/** Holds only the log: the state is always its replay, here as on the server. */
export function useAttempt(skill: Skill): AttemptControls {
  const userId = useSession().user?._id;
  const [store] = useState(() => stored<Attempt | null>("tab", `simulation.${skill.id}`, null));
  const running = useStored(store);
  // A finished attempt leaves storage, so that coming back to the skill starts a new one.
  const [finished, setFinished] = useState<Attempt>();
  const latest = finished ?? running;
  const attempt = latest && isHers(latest, userId) ? latest : null;
  const state = useMemo(() => replay(skill, attempt?.actions ?? []), [skill, attempt]);

  function act(move: Move): void {
    const current = store.get();
    if (!current) return;
    const updated = withMove(skill, current, move);
    if (!hasEnded(updated.actions)) {
      store.set(updated);
      return;
    }
    if (state.given.length === 0)
      handInAttempt(skill.id, { ...updated, ownerId: updated.ownerId ?? userId ?? null });
    setFinished(updated);
    store.set(null);
  }

  return {
    play: attempt ? { attempt, state, act } : undefined,
    start(difficulty, focus) {
      const seed = newSeed();
      setFinished(undefined);
      store.set({
        attemptId: newId(),
        ownerId: userId ?? null,
        difficulty,
        seed,
        startedAt: Date.now(),
        actions: [{ type: "begin", mode: "practice", seed, focus, at: 0 }],
      });
    },
    discard: () => setFinished(undefined),
  };
}

/** Easy always shows the hint. Hard shows it from the moment she asks until her next move. */
export function isHintShown({ attempt, state }: Play): boolean {
  return AIDS[attempt.difficulty].hints === "shown" || state.outcome?.type === "hinted";
}
