export * from "./goal.ts";
export * from "./history.ts";
export * from "./plan.ts";
export * from "./tasks.ts";
