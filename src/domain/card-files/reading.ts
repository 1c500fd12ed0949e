import type { Sides } from "#domain/cards";

export interface CardReading {
  cards: Sides[];
  warnings: string[];
}

/** A record of the file. */
export interface Row {
  /** Where it starts, from 1. */
  line: number;
  cells: string[];
}

/** The file cannot be read without guessing. The message says why, and how to mend it. */
export class UnreadableCards extends Error {
  override readonly name = "UnreadableCards";
}
