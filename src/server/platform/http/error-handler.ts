import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { ErrorReply } from "#contract";
import { isDatabaseAway, isDiskFull } from "../db/faults.ts";
import { Refusal, type RefusalCode } from "../errors.ts";

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  throttled: 429,
};

const FRAMEWORK_MESSAGES: Record<string, string> = {
  FST_ERR_CTP_INVALID_JSON_BODY: "The request body is not valid JSON.",
  FST_ERR_CTP_INVALID_MEDIA_TYPE:
    "The Content-Type must be application/json, or application/octet-stream for a file.",
  FST_ERR_BAD_URL: "The address is not valid.",
};

/** A learner's rows all lead to her user, so this is a write that raced with deleting the account. */
const isOwnerGone = ({ code, message }: FastifyError): boolean =>
  code === "23503" || message.includes("FOREIGN KEY constraint failed");

function send(reply: FastifyReply, status: number, message: string, field?: string): void {
  const body: ErrorReply = { message, error: message, field };
  void reply.status(status).send(body);
}

export function handleError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  if (error instanceof Refusal) {
    const { field, retryAfterSeconds } = error.details;
    if (retryAfterSeconds) void reply.header("retry-after", retryAfterSeconds);
    send(reply, STATUS[error.code], error.message, field);
  } else if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    send(
      reply,
      413,
      `The request body is over the limit of ${request.routeOptions.bodyLimit / 2 ** 20} MB.`,
    );
  } else if (error.statusCode && error.statusCode < 500) {
    send(reply, error.statusCode, FRAMEWORK_MESSAGES[error.code] ?? error.message);
  } else if (isOwnerGone(error)) {
    send(reply, STATUS["signed-out"], "This account no longer exists.");
  } else if (isDatabaseAway(error)) {
    request.log.error({ err: error }, "The database cannot be reached");
    void reply.header("retry-after", 5);
    send(reply, 503, "Bedside cannot reach its database just now. Please try again in a moment.");
  } else if (isDiskFull(error)) {
    request.log.error({ err: error }, "The database's disk is full");
    send(
      reply,
      507,
      "The server's disk is full, so this was not saved. Please tell the people who run this site.",
    );
  } else {
    request.log.error({ err: error, route: request.routeOptions.url }, "Request failed");
    send(reply, 500, "Something went wrong on our side. Please try again.");
  }
}
