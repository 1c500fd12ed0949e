import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import {
  cookieOptions,
  HOUR,
  networkOf,
  Refusal,
  route,
  type Config,
  type Throttle,
} from "#server/platform";
import { GoogleError } from "./google-client.ts";
import { TRIP_MS, type GoogleSignIn } from "./google.ts";
import type { Passwords } from "./passwords.ts";
import type { Accounts } from "./service.ts";
import type { Door } from "./door.ts";

const TRIP_COOKIE = "bedside_google";
const TRIP_LIMIT = { what: "Google sign-ins from this network", max: 400, windowMs: HOUR };
/** Navigations and not calls, so they answer with a redirect. */
const NAVIGATION = { config: { access: "public" }, schema: { hide: true } } as const;

interface Services {
  google: GoogleSignIn;
  accounts: Accounts;
  passwords: Passwords;
  door: Door;
  throttle: Throttle;
  config: Config;
}

const tripOf = (request: FastifyRequest): string => request.cookies[TRIP_COOKIE] ?? "";

export function googleRoutes(api: FastifyInstance, services: Services): void {
  const { google, accounts, passwords, door, throttle, config } = services;

  async function begin(reply: FastifyReply, userId?: string): Promise<string | GoogleError> {
    await throttle.spend({ ...TRIP_LIMIT, key: networkOf(reply.request) });
    try {
      const { url, trip } = await google.begin(userId);
      void reply.setCookie(TRIP_COOKIE, trip, {
        ...cookieOptions(config),
        maxAge: (2 * TRIP_MS) / 1000,
      });
      return url;
    } catch (error) {
      if (!(error instanceof GoogleError)) throw error;
      if (error.cause) reply.log.warn({ err: error }, "Google could not be reached");
      return error;
    }
  }

  api.get("/request", NAVIGATION, async (_request, reply) => {
    const start = await begin(reply);
    return reply.redirect(typeof start === "string" ? start : `/login?error=${start.code}`);
  });

  api.get("/oauth/callback", NAVIGATION, async (request, reply) => {
    const search = new URLSearchParams(request.url.replace(/^[^?]*/, ""));
    const { to, error } = await google.finish(tripOf(request), search, request.learner?.id);
    if (error) request.log.warn({ err: error }, "A Google sign-in failed");
    return reply.redirect(to);
  });

  route(api, "POST /oauth/exchange-token", async ({ body, request, reply }) => {
    const userId = await google.exchange(tripOf(request), body.tempToken);
    void reply.clearCookie(TRIP_COOKIE, cookieOptions(config));
    return door.enter(await accounts.profile(userId), reply);
  });

  route(api, "POST /oauth/google/link", async ({ learner, body, reply }) => {
    await passwords.confirm(learner.id, body.password);
    const url = await begin(reply, learner.id);
    if (typeof url === "string") return { url };
    const isOff = url.code === "google_not_configured";
    throw new Refusal(
      "conflict",
      isOff
        ? "Google sign-in is not set up on this site."
        : "Google could not be reached. Please try again.",
    );
  });

  route(api, "POST /oauth/google/unlink", async ({ learner, body }) => {
    // Only an account with a password gets past this, so she cannot lock herself out.
    await passwords.confirm(learner.id, body.password);
    await google.unlink(learner.id);
    return { user: await accounts.profile(learner.id) };
  });
}
