// Work that was done with no connection arrives later, and says whose it is and when it happened.
import { clamp } from "#domain/scoring";
import { Refusal } from "./errors.ts";

/** On a shared phone, someone else may have signed in since the work was done. */
export function refuseOtherOwner(ownerId: string | null | undefined, userId: string): void {
  if ((ownerId ?? userId) === userId) return;
  throw new Refusal("signed-out", "This work belongs to another account.", { field: "ownerId" });
}

/** A phone's clock can be wrong, but nothing happened after it arrived. */
export function timeClaimed(instant: string | null | undefined, now: number): number {
  return instant ? clamp(Date.parse(instant), 0, now) : now;
}
