export * from "./finder.ts";
export * from "./schema.ts";
