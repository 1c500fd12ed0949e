export * from "./achievements.ts";
export * from "./leaderboard.ts";
export * from "./next-up.ts";
export * from "./skill-progress.ts";
export * from "./summary.ts";
export * from "./stats.ts";
export * from "./levels.ts";
