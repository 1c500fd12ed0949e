import type { Download } from "#contract";
import {
  readCards,
  UnreadableCards,
  writeCards,
  type CardReading,
  type ExportFormat,
  type ReadingOptions,
} from "#domain/card-files";
import { decodeText, Refusal, type Database } from "#server/platform";
import type { Shelf } from "./shelf.ts";
import { noSuchDeck, ownDecks } from "./store.ts";

const SAVE_AS_TEXT =
  "In a spreadsheet, save it as CSV. In Anki, export it as Notes in Plain Text. Or paste the text.";

const NOT_TEXT = [
  { start: "PK\x03\x04", what: "a workbook, a Word file or an Anki package" },
  { start: "\xd0\xcf\x11\xe0", what: "an old Excel or Word file" },
  { start: "%PDF-", what: "a PDF" },
  { start: "{\\rtf", what: "formatted text (RTF)" },
  { start: "\x89PNG", what: "a picture" },
  { start: "\xff\xd8\xff", what: "a picture" },
  { start: "\x1f\x8b", what: "a compressed file" },
  { start: "SQLite format", what: "a database" },
];

export function readCardFile(file: Uint8Array, options: ReadingOptions): CardReading {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const opening = bytes.toString("latin1", 0, 16);
  const kind = NOT_TEXT.find(({ start }) => opening.startsWith(start));
  if (kind) throw new Refusal("invalid", `This is ${kind.what}, not plain text. ${SAVE_AS_TEXT}`);
  try {
    return readCards(decodeText(bytes), options);
  } catch (error) {
    throw error instanceof UnreadableCards ? new Refusal("invalid", error.message) : error;
  }
}

const FILE_TYPES = {
  anki: { extension: "txt", type: "text/plain; charset=utf-8" },
  csv: { extension: "csv", type: "text/csv; charset=utf-8" },
};

export async function exportCards(
  { db, shelf }: { db: Database; shelf: Shelf },
  userId: string,
  { deckId, format }: { deckId?: string | undefined; format: ExportFormat },
): Promise<Download> {
  const decks = [...shelf.decks.values(), ...(await ownDecks(db, userId))];
  const titles = new Map(decks.map(({ id, title }) => [id, title]));
  const name = deckId ? titles.get(deckId) : "My cards";
  if (!name) throw noSuchDeck();
  const own = db
    .selectFrom("cards")
    .select(["deckId", "front", "back"])
    .where((eb) => eb.and({ userId, deckId }))
    .orderBy("position");
  const cards = shelf.decks.get(deckId ?? "")?.cards ?? (await own.execute());
  const titled = cards.map((card) => ({ ...card, deck: titles.get(card.deckId) ?? name }));
  const { extension, type } = FILE_TYPES[format];
  return { name: `${name}.${extension}`, type, body: writeCards(titled, format) };
}
