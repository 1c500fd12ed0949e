import { isCloze } from "./anki.ts";
import { filledCells, findHeader } from "./header.ts";
import type { Row } from "./reading.ts";

/** Where the cards are among a file's rows and columns. */
export interface Layout {
  rows: Row[];
  aboveHeader: Row[];
  front: number;
  back: number;
  /** How many columns there are. A cell beyond them is the rest of a back that was not quoted. */
  width: number;
  /** There are more columns than two, and nothing says which to use. */
  isGuessed: boolean;
}

const widthOf = ({ cells }: Row): number => cells.findLastIndex((cell) => cell.trim()) + 1;
const textOf = ({ cells }: Row): string => cells.join("\n").trim().toLowerCase();

function isNumbering(rows: readonly Row[], column: number): boolean {
  const numbers = rows.map(({ cells }) =>
    Number(/^\s*(\d+)[.)]?\s*$/.exec(cells[column] ?? "")?.[1]),
  );
  const isRising = numbers.every((number, at) => number === (numbers[0] ?? 0) + at);
  return isRising && rows.every((row) => filledCells(row) > 2);
}

function withoutHeader(all: Row[], separator: string, ignored: readonly number[]): Layout {
  const isCard = (row: Row): boolean => filledCells(row) > 1 || row.cells.some(isCloze);
  // What comes before the first card is a title, unless lines like it come later too.
  const fromFirst = all.slice(Math.max(0, all.findIndex(isCard)));
  const lined = fromFirst.every(isCard) ? fromFirst : all;
  // Typed columns are lined up with as many tabs as it takes.
  const isAligned =
    separator === "\t" && ignored.length === 0 && lined.every((row) => filledCells(row) <= 2);
  const rows = isAligned
    ? lined.map((row) => ({ ...row, cells: row.cells.filter((cell) => cell.trim()) }))
    : lined;
  const cards = rows.filter(isCard);
  const widest = cards.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  const used = Array.from({ length: Math.min(widest, 50) }, (_, column) => column)
    .filter((column) => !ignored.includes(column))
    .filter((column) => cards.some(({ cells }) => cells[column]?.trim()))
    .filter((column, at) => at > 0 || !isNumbering(cards, column));
  const [front = 0, back = front + 1] = used;
  // A program pads every row to one width, and puts no space after its separator.
  const isTable =
    separator === "\t" ||
    (cards.every(
      ({ cells }) => cells.length === cards[0]?.cells.length && !cells[back]?.startsWith(" "),
    ) &&
      cards.some(({ cells }) => /^(?!\d{3}\b)\S|^$/.test(cells[back + 1] ?? " ")));
  const width = isTable ? widest : back + 1;
  return { rows, aboveHeader: [], front, back, width, isGuessed: isTable && used.length > 2 };
}

export function layoutOf(all: Row[], separator: string, ignored: readonly number[]): Layout {
  const header = findHeader(all);
  if (!header) return withoutHeader(all, separator, ignored);
  const { row, front, back } = header;
  const heading = textOf(row);
  return {
    rows: all.filter((each) => each.line > row.line && textOf(each) !== heading),
    aboveHeader: all.filter((each) => each.line < row.line && filledCells(each) > 1),
    front,
    back,
    width: row.cells.length,
    isGuessed: false,
  };
}
