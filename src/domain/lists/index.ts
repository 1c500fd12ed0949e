export * from "./chunks.ts";
export * from "./group.ts";
