import { escapeUTF8 } from "entities";
import Papa from "papaparse";
import type { Sides } from "#domain/cards";

export const EXPORT_FORMATS = ["anki", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

type Exported = Sides & { deck: string };

/** A spreadsheet runs a cell that starts so. An apostrophe in front makes it text. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Takes off the apostrophe that an export put on. */
export const unguarded = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

function forSpreadsheet(cards: readonly Exported[]): string {
  const data = cards.map(({ front, back, deck }) => [front, back, deck]);
  const options = { quotes: true, escapeFormulae: FORMULA };
  // Without the byte-order mark, Excel reads the file as Windows-1252.
  return `\ufeff${Papa.unparse({ fields: ["Front", "Back", "Deck"], data }, options)}\r\n`;
}

/** Anki shows an entity as its character, and a spreadsheet does not run it. */
const ankiField = (side: string): string =>
  escapeUTF8(side)
    .replace(/(?<=^|[,;] ?)[=+\-@]|^#|\t/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll("\n", "<br>");

function forAnki(cards: readonly Exported[]): string {
  const header = ["#separator:tab", "#html:true", "#notetype:Basic", "#deck column:3"];
  const lines = cards.map(({ front, back, deck }) =>
    [ankiField(front), ankiField(back), `Bedside::${deck.replace(/["\s=]+/g, " ")}`].join("\t"),
  );
  return [...header, ...lines, ""].join("\n");
}

export function writeCards(cards: readonly Exported[], format: ExportFormat): string {
  return format === "anki" ? forAnki(cards) : forSpreadsheet(cards);
}
