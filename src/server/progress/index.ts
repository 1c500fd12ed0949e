export { appendAttempt, currentAttempts, findAttempt, type NewAttempt } from "./attempts.ts";
export { progressRoutes } from "./routes.ts";
export { createProgress, type Progress } from "./service.ts";
export { withPointsUpdated } from "./leaderboard.ts";
