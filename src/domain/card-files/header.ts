import { messages } from "./messages.ts";
import { UnreadableCards, type Row } from "./reading.ts";

/** For each side, the surer names first. */
const NAMES = {
  front: [
    /^(front( side| text| of card)?|card front|side (1|a|one))$/,
    /^(terms?|questions?( text)?|words?|prompts?|abbreviations?|acronyms?|vocab(ulary)?|q)$/,
    /^((medical|key|vocabulary) (terms?|words?)|concepts?|phrases?|text|término|pregunta|english|(column|field) ?1)$/,
  ],
  back: [
    /^(back( side| text| of card)?|card back|side (2|b|two))$/,
    /^(definitions?|(correct )?answers?( text)?|meanings?|stands for|what it means)$/,
    /^(response|description|explanation|translation|definición|respuesta|spanish|(column|field) ?2|a)$/,
  ],
};
type Side = keyof typeof NAMES;

/** "Posterior, Back" is a card, but no card has a side that reads only one of these. */
const SURE_ALONE = /^(terms?|definitions?|questions?|answers?|meanings?|abbreviations?)$/;

/** Title rows above a header are few. Further down, such a row is a card or a repeated header. */
const ROWS_SEARCHED = 8;

export interface Header extends Record<Side, number> {
  row: Row;
}

const nameOf = (cell: string): string =>
  cell
    .toLowerCase()
    .replace(/\(.*\)/, "")
    .replace(/[\s_:*#.-]+/g, " ")
    .trim();

function columnsFor(side: Side, names: readonly string[]): number[] {
  const matches = NAMES[side].map((pattern) =>
    names.flatMap((name, column) => (pattern.test(name) ? [column] : [])),
  );
  return matches.find((columns) => columns.length > 0) ?? [];
}

function headerIn(row: Row, mayGuess: boolean): Header | undefined {
  const names = row.cells.map(nameOf);
  const found = { front: columnsFor("front", names), back: columnsFor("back", names) };
  const [[front], [back]] = [found.front, found.back];
  if (front !== undefined && back !== undefined) {
    for (const [side, columns] of Object.entries(found)) {
      const written = columns.map((column) => `"${row.cells[column]?.trim() ?? ""}"`);
      if (columns.length > 1) throw new UnreadableCards(messages.twoHeaders(side, written));
    }
    return { row, front, back };
  }
  const sure = names.findIndex((name) => SURE_ALONE.test(name));
  const [other, ...more] = names.flatMap((name, at) => (name && at !== sure ? [at] : []));
  const isLabel = other !== undefined && /^\p{L}+( \p{L}+)?$/u.test(names[other] ?? "");
  if (!mayGuess || sure < 0 || !isLabel || more.length > 0) return undefined;
  return front === sure ? { row, front, back: other } : { row, front: other, back: sure };
}

export const filledCells = ({ cells }: Row): number => cells.filter((cell) => cell.trim()).length;

export function findHeader(rows: readonly Row[]): Header | undefined {
  const candidates = rows.slice(0, ROWS_SEARCHED).filter((row) => filledCells(row) > 1);
  for (const row of candidates) {
    const header = headerIn(row, false);
    if (header) return header;
  }
  // A title, such as "Chapter 3, Terms", has one known name too, so this is the last resort.
  return candidates[0] && headerIn(candidates[0], true);
}
