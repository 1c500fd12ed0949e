import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import type { Config } from "./config.ts";

export const isLoopbackHost = (host: string): boolean =>
  ["localhost", "127.0.0.1", "::1", "[::1]"].includes(host);

export const isLoopback = (url: string): boolean => isLoopbackHost(new URL(url).hostname);

export const isForThisMachine = ({
  host,
  publicUrl,
}: Pick<Config, "host" | "publicUrl">): boolean => isLoopbackHost(host) && !publicUrl;

export const ONLY_THIS_MACHINE =
  "It serves this machine only. To let phones connect, set HOST=0.0.0.0 and PUBLIC_URL.";

/** What limits count a guest by. One home or phone has a whole range of IPv6 addresses. */
export const networkOf = ({ ip }: FastifyRequest): string => normalizeIP(ip);
