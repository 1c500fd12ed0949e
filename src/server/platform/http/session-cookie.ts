import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { SESSION_LIFETIME_MS } from "../auth/sessions.ts";
import { usesHttps, type Config } from "../config.ts";

export const SESSION_COOKIE = "bedside_session";

export function sessionTokenOf(request: FastifyRequest): string | undefined {
  const bearer = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  return request.cookies[SESSION_COOKIE] ?? bearer;
}

export interface SessionCookie {
  set(reply: FastifyReply, token: string): void;
  clear(reply: FastifyReply): void;
}

export const cookieOptions = (config: Config): CookieSerializeOptions => ({
  path: "/",
  httpOnly: true,
  sameSite: "lax",
  secure: usesHttps(config),
});

export function sessionCookie(config: Config): SessionCookie {
  const options = cookieOptions(config);
  const maxAge = SESSION_LIFETIME_MS / 1000;
  return {
    set: (reply, token) => void reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge }),
    clear: (reply) => void reply.clearCookie(SESSION_COOKIE, options),
  };
}
