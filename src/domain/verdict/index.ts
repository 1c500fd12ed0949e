export * from "./judge.ts";
export * from "./tries.ts";
export * from "./not-yet.ts";
