export * from "./card.ts";
export * from "./decks.ts";
export * from "./missed.ts";
export * from "./schedule.ts";
export * from "./schema.ts";
export * from "./sitting.ts";
