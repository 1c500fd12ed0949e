import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";

export const isLoopbackHost = (host: string): boolean =>
  ["localhost", "127.0.0.1", "::1", "[::1]"].includes(host);

export const isLoopback = (url: string): boolean => isLoopbackHost(new URL(url).hostname);

/** What limits count a guest by. One home or phone has a whole range of IPv6 addresses. */
export const networkOf = ({ ip }: FastifyRequest): string => normalizeIP(ip);
