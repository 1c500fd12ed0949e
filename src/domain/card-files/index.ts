export * from "./read.ts";
export * from "./reading.ts";
export * from "./separators.ts";
export * from "./write.ts";
