export * from "./bands.ts";
export * from "./record.ts";
export * from "./skills.ts";
export * from "./written.ts";
