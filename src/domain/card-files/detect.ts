import { filledCells, findHeader } from "./header.ts";
import { messages } from "./messages.ts";
import { UnreadableCards, type Row } from "./reading.ts";
import { rowsOf } from "./rows.ts";
import { SEPARATOR_NAMES, SEPARATORS, type SeparatorName } from "./separators.ts";

const SAMPLE_LENGTH = 30_000;
/** Common inside a side, as in "1:1", so they part the sides only if nothing else does. */
const PROSE_MARKS: readonly SeparatorName[] = ["dash", "en dash", "colon"];

interface Fit {
  name: SeparatorName;
  hasHeader: boolean;
  /** Lines that it splits. */
  split: number;
  /** Lines that it splits as a program writes, and not as a sentence or a number does. */
  tight: number;
  /** Lines in which it leaves a quotation mark at the start of a cell. */
  misquoted: number;
  frontLength: number;
}

function isTight(name: SeparatorName, { cells }: Row): boolean {
  const [front = "", back = ""] = cells.filter((cell) => cell.trim());
  const isInNumber = name === "comma" && /\d$/.test(front) && /^\d/.test(back);
  if (name === "tab" || name === "pipe") return true;
  return !PROSE_MARKS.includes(name) && !back.startsWith(" ") && !isInNumber;
}

function fitOf(sample: string, name: SeparatorName): Fit {
  const rows = rowsOf(sample, SEPARATORS[name]);
  const split = rows.filter((row) => filledCells(row) > 1);
  return {
    name,
    hasHeader: findHeader(rows) !== undefined,
    split: split.length,
    tight: split.filter((row) => isTight(name, row)).length,
    misquoted: split.filter(({ cells }) => cells.some((cell) => /^"|[,;\t]"/.test(cell))).length,
    frontLength: split.reduce((total, { cells }) => total + (cells[0]?.length ?? 0), 0),
  };
}

const scoreOf = ({ split, tight, misquoted }: Fit): number => split + tight - misquoted;

/** Finds what parts the front from the back, and refuses to choose between two that fit alike. */
export function detectSeparator(text: string): string {
  const cut = text.indexOf("\n", SAMPLE_LENGTH);
  const sample = cut < 0 ? text : text.slice(0, cut);
  const [best, next] = SEPARATOR_NAMES.map((name) => fitOf(sample, name))
    .filter(({ split }) => split > 0)
    .sort(
      (a, b) =>
        Number(b.hasHeader) - Number(a.hasHeader) ||
        scoreOf(b) - scoreOf(a) ||
        // Among marks that are all spaced as in a sentence, the first on the line ends the front.
        (a.tight === 0 ? a.frontLength - b.frontLength : 0),
    );
  if (!best) throw new UnreadableCards(messages.noSeparator);
  const isTied = next && !best.hasHeader && next.tight > 0 && scoreOf(next) === scoreOf(best);
  if (isTied && best.name !== "tab")
    throw new UnreadableCards(messages.ambiguous(best.name, next.name));
  return SEPARATORS[best.name];
}
