import { LogController, type FastifyInstance, type FastifyServerOptions } from "fastify";
import type { Config } from "../config.ts";

/**
 * An error's message and fields can quote what a learner typed, as a failed query's do. Its kind,
 * code and stack frames cannot.
 */
function loggableError(error: Error): {
  type: string;
  message: string;
  stack: string;
  cause?: unknown;
} {
  const { code, errstr } = error as { code?: unknown; errstr?: unknown };
  const frames = (error.stack ?? "")
    .replace(error.message, "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  return {
    type: error.constructor.name,
    message: [code, errstr].filter((part) => typeof part === "string").join(": "),
    stack: frames.join("\n"),
    ...(error.cause instanceof Error && { cause: loggableError(error.cause) }),
  };
}

export function loggingFor({
  logLevel = "warn",
}: Config): Pick<FastifyServerOptions, "logger" | "logController"> {
  return {
    // Fastify's own lines hold the address that was asked for, and who asked.
    logController: new LogController({ disableRequestLogging: true }),
    logger: {
      level: logLevel,
      serializers: { err: loggableError, req: ({ method }) => ({ method }) },
    },
  };
}

/** One JSON line a call, with the route's pattern in place of its address. */
export function logRequests(app: FastifyInstance): void {
  if (app.log.level !== "info") return;
  app.addHook("onResponse", ({ log, method, routeOptions, learner }, reply, done) => {
    const line = {
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      userId: learner?.id,
    };
    if (routeOptions.url?.startsWith("/api/")) log.info(line, "Request");
    done();
  });
}
