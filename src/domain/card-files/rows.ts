import Papa from "papaparse";
import { messages } from "./messages.ts";
import { UnreadableCards, type Row } from "./reading.ts";

const hasText = ({ cells }: Row): boolean => cells.some((cell) => cell.trim() !== "");

/** Undefined if the quotes are not CSV's. */
function quotedRows(text: string, delimiter: string): Row[] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (errors.length > 0) return undefined;
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
}

/** Quizlet quotes nothing, so a side that begins with a quotation mark simply has one. */
function lineByLine(text: string, delimiter: string): Row[] {
  return text.split("\n").map((written, at) => {
    const quoted = written.includes('"') ? quotedRows(written, delimiter)?.[0] : undefined;
    return { line: at + 1, cells: quoted?.cells ?? written.split(delimiter) };
  });
}

function hasOpenQuote({ cells }: Row): boolean {
  return cells.some((cell) => cell.startsWith('"')) && cells.join("").split('"').length % 2 === 0;
}

/** A typed file may have a space before a quoted cell, which would hide its quotes. */
function withoutPadding(text: string, delimiter: string): string {
  if (![",", ";"].includes(delimiter)) return text;
  const padded = new RegExp(`^("[^"\\n]*"|[^"\\n${delimiter}]*)${delimiter} +(?=".*" *$)`, "gm");
  return text.replace(padded, `$1${delimiter}`);
}

/** Every row that is not blank. With `isStrict`, a quote that would swallow other rows is refused. */
export function rowsOf(text: string, delimiter: string, isStrict = false): Row[] {
  const tidied = withoutPadding(text, delimiter);
  const quoted = quotedRows(tidied, delimiter);
  if (quoted) return quoted.filter(hasText);
  const rows = lineByLine(tidied, delimiter).filter(hasText);
  const open = isStrict && rows.find(hasOpenQuote);
  if (open) throw new UnreadableCards(messages.openQuote(open.line));
  return rows;
}
