import { CARD_LIMITS } from "#domain/cards";

const figure = (value: number): string => value.toLocaleString("en-US");
const LINES_NAMED = 5;

function linesOf(lines: readonly number[]): string {
  const more = lines.length > LINES_NAMED ? ` and ${figure(lines.length - LINES_NAMED)} more` : "";
  return `${lines.length === 1 ? "line" : "lines"} ${lines.slice(0, LINES_NAMED).join(", ")}${more}`;
}

const skipped = (why: string) => (lines: readonly number[]) => `Skipped ${linesOf(lines)}: ${why}.`;

export const messages = {
  empty: "There are no cards in this text.",
  noSeparator:
    "No separator was found between the front and the back. Write one card a line, with a tab or a comma after the front.",
  ambiguous: (first: string, second: string): string =>
    `This could be split at the ${first} or at the ${second}. Choose the separator, or add a first row that says Front and Back.`,
  unknownSeparator: (name: string): string =>
    `The file names "${name}" as its separator, which is not one. Choose the separator.`,
  openQuote: (line: number): string =>
    `Line ${line} opens a quotation mark that is never closed. Close it or remove it.`,
  twoHeaders: (side: string, names: readonly string[]): string =>
    `More than one column could be the ${side}: ${names.join(" and ")}. Rename the one that you do not want.`,
  garbled:
    "Some letters or signs look wrong. If they are, save the file as CSV UTF-8 and try again.",
  tooMany: `A file may hold at most ${figure(CARD_LIMITS.importedCards)} cards. Split it into smaller files.`,
  extraColumns: (count: number): string =>
    `There are ${count} columns and no header, so the first two were taken as the front and the back. To use others, add a first row that says Front and Back.`,
  skipped: {
    aboveHeader: skipped("above the header"),
    oneSide: skipped("a card needs a front and a back"),
    tooLong: skipped(
      `the limit is ${figure(CARD_LIMITS.front)} characters for a front and ${figure(CARD_LIMITS.back)} for a back`,
    ),
    repeated: skipped("the same card is higher up"),
  },
  extraCells: (lines: readonly number[]): string =>
    `Text outside the front and back columns was left out of ${linesOf(lines)}.`,
  media: (lines: readonly number[]): string =>
    `Pictures and sounds were left out of ${linesOf(lines)}.`,
};
