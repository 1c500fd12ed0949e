import rateLimit, { type FastifyRateLimitStoreCtor } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Access } from "#contract";
import { networkOf } from "../addresses.ts";
import type { Learner, Sessions } from "../auth/sessions.ts";
import { MINUTE } from "../clock.ts";
import type { Config } from "../config.ts";
import { Refusal } from "../errors.ts";
import { sessionTokenOf } from "./session-cookie.ts";

declare module "fastify" {
  interface FastifyRequest {
    learner: Learner | undefined;
  }
  interface FastifyContextConfig {
    access?: Access;
  }
}

export interface Guards {
  sessions: Sessions;
  config: Config;
  /** Left out, requests are counted in this process's memory. */
  requestCounts?: FastifyRateLimitStoreCtor | undefined;
}

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];

/** Guests are counted by address, and a class of 40 may share one. */
const REQUESTS_PER_MINUTE = { account: 600, address: 3000 };

/** Browsers name the page behind every write. A program that sends no origin rides no cookie. */
function isFromAnotherSite(request: FastifyRequest, { publicUrl }: Config): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  if (origin === undefined) return site === "cross-site" || site === "same-site";
  return origin !== publicUrl && URL.parse(origin)?.host !== request.host;
}

function refusalFor(request: FastifyRequest, config: Config): Refusal | undefined {
  if (!SAFE_METHODS.includes(request.method) && isFromAnotherSite(request, config)) {
    return new Refusal("forbidden", "This request came from another site, so it was refused.");
  }
  const { access } = request.routeOptions.config;
  if (access === "public") return undefined;
  if (!request.learner) return new Refusal("signed-out", "Please log in to continue.");
  if (access === "admin" && request.learner.role !== "admin") {
    return new Refusal("forbidden", "You need administrator privileges to do this.");
  }
  return undefined;
}

async function limitRequests(api: FastifyInstance, store: Guards["requestCounts"]): Promise<void> {
  await api.register(rateLimit, {
    store,
    timeWindow: MINUTE,
    keyGenerator: (request) => request.learner?.id ?? networkOf(request),
    max: ({ learner }) => REQUESTS_PER_MINUTE[learner ? "account" : "address"],
    errorResponseBuilder: (_request, { max }) =>
      new Refusal("throttled", `Too many requests: the limit is ${max} a minute. Please wait.`),
  });
}

/** Every route in this scope needs a signed-in learner, unless it says that it is public. */
export async function guardApi(
  api: FastifyInstance,
  { sessions, config, requestCounts }: Guards,
): Promise<void> {
  api.decorateRequest("learner");
  api.addHook("onRequest", async (request, reply) => {
    void reply.header("cache-control", "no-store");
    const token = sessionTokenOf(request);
    request.learner = token ? await sessions.identify(token) : undefined;
  });
  if (config.rateLimits) await limitRequests(api, requestCounts);
  // After the rate limit, so that refused requests count, and before the body is read.
  api.addHook("preParsing", (request, _reply, payload, done) => {
    done(refusalFor(request, config) ?? null, payload);
  });
}
