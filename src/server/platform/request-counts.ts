import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from "@fastify/rate-limit";
import { LRUCache } from "lru-cache";
import type { Clock } from "./clock.ts";
import type { Database } from "./db/tables.ts";
import { countUp } from "./throttle.ts";

/** Places in the shared count that this instance has taken, and may hand out. */
interface Lease {
  last: number;
  used: number;
  resetsAt: number;
}

/** One write serves this many requests. Places that an instance leaves unused lapse with the minute. */
const PLACES_A_LEASE = 20;
const CLIENTS_REMEMBERED = 20_000;

/** Counts requests in the database, so that any number of instances keep to one limit. */
export function sharedRequestCounts(db: Database, clock: Clock): FastifyRateLimitStoreCtor {
  const leases = new LRUCache<string, Promise<Lease>>({ max: CLIENTS_REMEMBERED });

  async function newLease(key: string, windowMs: number): Promise<Lease> {
    try {
      const { count, resetsAt } = await countUp(
        db,
        clock.now(),
        { what: "requests", key, windowMs },
        PLACES_A_LEASE,
      );
      return { last: count, used: count - PLACES_A_LEASE, resetsAt };
    } catch (error) {
      leases.delete(key);
      throw error;
    }
  }

  async function take(
    key: string,
    windowMs: number,
    max: number,
  ): Promise<{ current: number; ttl: number }> {
    const held = leases.get(key);
    const lease = await held;
    const ttl = (lease?.resetsAt ?? 0) - clock.now();
    // Past the limit there is nothing more to ask the database.
    if (lease && ttl > 0 && (lease.used < lease.last || lease.used > max))
      return { current: (lease.used += 1), ttl };
    if (leases.get(key) === held) leases.set(key, newLease(key, windowMs));
    return take(key, windowMs, max);
  }

  return class implements FastifyRateLimitStore {
    incr: FastifyRateLimitStore["incr"] = (key, callback, windowMs, max) => {
      take(key, windowMs, max).then((count) => callback(null, count), callback);
    };
    child = (): this => this;
  };
}
