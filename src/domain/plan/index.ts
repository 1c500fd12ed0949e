export * from "./goal.ts";
export * from "./history.ts";
export * from "./plan.ts";
export type { Pace } from "./pace.ts";
export * from "./tasks.ts";
