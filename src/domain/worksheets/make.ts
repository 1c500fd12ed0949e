import type { Sides } from "#domain/cards";
import { seededRandom } from "#domain/random";
import { abbreviations } from "./abbreviations.ts";
import { intakeAndOutput } from "./intake-and-output.ts";
import { vitalSigns } from "./vital-signs.ts";
import type { Worksheet, WorksheetKind } from "./worksheet.ts";

const MAKERS = { "intake-and-output": intakeAndOutput, "vital-signs": vitalSigns, abbreviations };

/** The same seed gives the same sheet, on the screen and on paper. */
export function makeWorksheet(
  kind: WorksheetKind,
  seed: number,
  abbreviated: readonly Sides[],
): Worksheet {
  return { kind, seed, ...MAKERS[kind](seededRandom(seed), abbreviated) };
}
