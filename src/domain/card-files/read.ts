import { CARD_LIMITS, sidesKey, type Sides } from "#domain/cards";
import { hasMedia, plainField, withBlanks } from "./anki.ts";
import { detectSeparator } from "./detect.ts";
import { layoutOf, type Layout } from "./layout.ts";
import { messages } from "./messages.ts";
import { readPreamble, type Preamble } from "./preamble.ts";
import { UnreadableCards, type CardReading, type Row } from "./reading.ts";
import { rowsOf } from "./rows.ts";
import { SEPARATORS, type SeparatorName } from "./separators.ts";
import { oneCardALine } from "./typed-lists.ts";
import { unguarded } from "./write.ts";

export interface ReadingOptions {
  /** Left out, the file's own word is taken, or else it is found from the text. */
  separator?: SeparatorName | undefined;
  swap?: boolean | undefined;
}

const WARNINGS = { ...messages.skipped, extraCells: messages.extraCells, media: messages.media };
type Trouble = keyof typeof WARNINGS;

/** Far more markup than any side within the limits needs, and too slow to convert. */
const LONGEST_FIELD = 20_000;
/** Far more lines than the most cards take, even with blank rows and long backs. */
const MOST_LINES = 20 * CARD_LIMITS.importedCards;

/** What an old Mac or MS-DOS file looks like when it is read as Windows-1252. */
const GARBLED = /\d ?[¡ø][FC]\b|[a-z][ÕÒÓ¢¤‡]/;

const tidy = (side: string): string =>
  side
    .normalize()
    .replace(/[\u200b\ufeff]|(?![\t\n])\p{Cc}/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();

/** Puts back together what was split at a comma in a sentence or a number, if a card is left. */
function rejoined(cells: readonly string[], width: number): readonly string[] {
  const parts: string[] = [];
  for (const cell of cells) {
    const before = parts.at(-1) ?? "";
    const continues =
      cell.startsWith(" ") || (/(^|\D)\d{1,3}$/.test(before) && /^\d{3}(?!\d)/.test(cell));
    parts.push(continues && before ? `${parts.pop() ?? ""},${cell}` : cell);
  }
  return parts.length >= width ? parts : cells;
}

function fieldsOf({ cells }: Row, { front, back, width }: Layout, separator: string): Sides {
  const written = cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);
  const used = separator === "," && written.length > width ? rejoined(written, width) : written;
  const field = (column: number): string =>
    column === width - 1 ? used.slice(column).join(separator) : (used[column] ?? "");
  return { front: field(front), back: field(back) };
}

/** Undefined if a side is too long. */
function sidesOf(fields: Sides, { isAnki, isHtml }: Preamble): Sides | undefined {
  if (fields.front.length + fields.back.length > LONGEST_FIELD) return undefined;
  const { front, back } = isAnki
    ? withBlanks({ front: plainField(fields.front, isHtml), back: plainField(fields.back, isHtml) })
    : { front: unguarded(fields.front), back: unguarded(fields.back) };
  return { front: tidy(front), back: tidy(back) };
}

const fits = ({ front, back }: Sides): boolean =>
  front.length <= CARD_LIMITS.front && back.length <= CARD_LIMITS.back;

function cardsIn(
  layout: Layout,
  preamble: Preamble & { separator: string },
  swap: boolean,
): CardReading {
  const cards = new Map<string, Sides>();
  const troubles = new Map<Trouble, number[]>();
  const note = (trouble: Trouble, { line }: Row): void => {
    if (!troubles.get(trouble)?.push(line)) troubles.set(trouble, [line]);
  };
  for (const row of layout.aboveHeader) note("aboveHeader", row);
  for (const row of layout.rows) {
    const fields = fieldsOf(row, layout, preamble.separator);
    const read = sidesOf(fields, preamble);
    const card = read && swap ? { front: read.back, back: read.front } : read;
    const isLastUsed = Math.max(layout.front, layout.back) === layout.width - 1;
    if (preamble.isAnki && hasMedia(fields.front + fields.back)) note("media", row);
    if (!isLastUsed && row.cells.slice(layout.width).join("").trim()) note("extraCells", row);
    if (!card || !fits(card)) note("tooLong", row);
    else if (!card.front || !card.back) note("oneSide", row);
    else if (cards.has(sidesKey(card))) note("repeated", row);
    else cards.set(sidesKey(card), card);
    if (cards.size > CARD_LIMITS.importedCards) throw new UnreadableCards(messages.tooMany);
  }
  const warnings = [...troubles].map(([trouble, lines]) => WARNINGS[trouble](lines));
  return { cards: [...cards.values()], warnings };
}

/** A spreadsheet that saved the file again may have changed the separator that it declares. */
const declaredOrDetected = (body: string, declared: string | undefined): string =>
  declared !== undefined && body.includes(declared) ? declared : detectSeparator(body);

/** Reads cards from a spreadsheet's CSV or TSV, Anki's text export, or text copied from Quizlet. */
export function readCards(text: string, options: ReadingOptions = {}): CardReading {
  if (text.trim().split("\n", MOST_LINES).length === MOST_LINES)
    throw new UnreadableCards(messages.tooMany);
  const preamble = readPreamble(text);
  const body = preamble.isAnki || preamble.separator ? preamble.body : oneCardALine(preamble.body);
  if (body.trim() === "") throw new UnreadableCards(messages.empty);
  const separator = options.separator
    ? SEPARATORS[options.separator]
    : declaredOrDetected(body, preamble.separator);
  const layout = layoutOf(rowsOf(body, separator, true), separator, preamble.ignored);
  const { cards, warnings } = cardsIn(layout, { ...preamble, separator }, options.swap ?? false);
  if (cards.length === 0) throw new UnreadableCards([messages.empty, ...warnings].join(" "));
  const garbled = GARBLED.test(text) ? [messages.garbled] : [];
  const guess = layout.isGuessed ? [messages.extraColumns(layout.width)] : [];
  return { cards, warnings: [...garbled, ...guess, ...warnings] };
}
