export * from "./days.ts";
export * from "./streak.ts";
