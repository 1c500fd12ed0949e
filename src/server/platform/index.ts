export * from "./addresses.ts";
export { hashPassword, verifyPassword } from "./auth/passwords.ts";
export { createSessions, type Learner, type Sessions } from "./auth/sessions.ts";
export { createTickets, type Tickets } from "./auth/tickets.ts";
export { hashToken, newToken } from "./auth/tokens.ts";
export * from "./claims.ts";
export * from "./clock.ts";
export * from "./config.ts";
export { isDatabaseAway, isDiskFull } from "./db/faults.ts";
export { migrate, schemaOf } from "./db/migrate.ts";
export * from "./db/open.ts";
export { holding, pageOf, pageOfList, type PageQuery } from "./db/page.ts";
export { SERVER_NAME } from "./db/postgres.ts";
export { precompiled } from "./db/precompiled.ts";
export { withSharedCommit } from "./db/shared-commit.ts";
export * from "./db/revisions.ts";
export * from "./db/tables.ts";
export * from "./errors.ts";
export * from "./files.ts";
export * from "./hash.ts";
export { route } from "./http/route.ts";
export { createServer, registerApi } from "./http/server.ts";
export {
  cookieOptions,
  sessionCookie,
  sessionTokenOf,
  type SessionCookie,
} from "./http/session-cookie.ts";
export * from "./mail.ts";
export * from "./models/embedder.ts";
export * from "./models/language-model.ts";
export { startModelThread, type ModelThread } from "./models/model-thread.ts";
export type { TaggerOutput } from "./models/protocol.ts";
export { connectLanguageModel } from "./models/remote-language-model.ts";
export { startLocalEmbedder } from "./models/local-embedder.ts";
export { sharedRequestCounts } from "./request-counts.ts";
export * from "./throttle.ts";
