// The lines at the top of a file that say how to read it: Excel's `sep=` and Anki's `#key:value`.
import { messages } from "./messages.ts";
import { UnreadableCards } from "./reading.ts";
import { SEPARATORS } from "./separators.ts";

export interface Preamble {
  /** The text with those lines left blank, so that the others keep their numbers. */
  body: string;
  separator?: string | undefined;
  isAnki: boolean;
  isHtml: boolean;
  /** Columns, from 0, that hold Anki's tags, deck names and ids. */
  ignored: number[];
}

const SEP_LINE = /^"?sep=(.)"?[\t ,;]*$/i;
const ANKI_LINE =
  /^"?#(separator|html|columns|tags|deck|notetype|if matches|match scope|\w+ column):(.*)$/i;
const NAMED = new Map<string, string>([...Object.entries(SEPARATORS), ["space", " "]]);

function separatorNamed(value: string): string {
  // A spreadsheet that saved the file again has padded the line with empty cells.
  const name = /^\w+/.exec(value.trim())?.[0];
  const separator = name ? NAMED.get(name.toLowerCase()) : value[0];
  if (!separator) throw new UnreadableCards(messages.unknownSeparator(value));
  return separator;
}

export function readPreamble(text: string): Preamble {
  const lines = text.split("\n");
  const preamble: Omit<Preamble, "body"> = { isAnki: false, isHtml: false, ignored: [] };
  for (const [at, line] of lines.entries()) {
    const [, separator] = SEP_LINE.exec(line) ?? [];
    const [, name, value = ""] = ANKI_LINE.exec(line) ?? [];
    const key = name?.toLowerCase();
    if (!separator && !key && /[^\s,;"]/.test(line)) break;
    if (separator) preamble.separator = separator;
    if (key) preamble.isAnki = true;
    if (key === "separator") preamble.separator ??= separatorNamed(value);
    if (key === "html") preamble.isHtml = /^\s*true/i.test(value);
    if (key?.endsWith(" column")) preamble.ignored.push(Number.parseInt(value) - 1);
    lines[at] = key === "columns" ? value : "";
  }
  return { ...preamble, body: lines.join("\n") };
}
