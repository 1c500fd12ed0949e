import { inflateSync } from "node:zlib";
import { messageOf } from "#server/platform";

const MAX_UNPACKED = 100 * 1024 * 1024;
const TOO_BIG = "it unpacks to more than the limit of 100 MB";
/** In line heights. A wider gap starts a new paragraph. */
const PARAGRAPH_GAP = 1.6;
const LIST_ITEM = /^([•●▪◦‣–-]|\d{1,2}[.)])\s/;

interface Line {
  text: string;
  y: number;
  height: number;
}

interface TextItem {
  str: string;
  height: number;
  transform: number[];
}

function linesOf(items: readonly TextItem[]): Line[] {
  const lines: Line[] = [];
  for (const { str, height, transform } of items) {
    const y = transform[5] ?? 0;
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y) <= line.height / 2) line.text += str;
    else if (str.trim()) lines.push({ text: str, y, height });
  }
  return lines.filter(
    ({ text }) => !/^\s*(page\s+)?\d+(\s+of\s+\d+)?\s*$/i.test(text) || lines.length === 1,
  );
}

/** A PDF knows only where each line sits, so paragraphs, lists and headings are inferred. */
function markdownOf(pages: readonly Line[][]): string {
  const heights = pages
    .flat()
    .map(({ height }) => height)
    .sort((a, b) => a - b);
  const bodyHeight = heights[Math.floor((heights.length - 1) / 2)] ?? 0;
  const isHeading = (line: Line): boolean => line.height > bodyHeight * 1.15;
  const pieces = pages.flatMap((lines) =>
    lines.map((line, index) => {
      const above = lines[index - 1];
      const text = line.text.trim();
      const isNear = above && above.y > line.y && above.y - line.y < line.height * PARAGRAPH_GAP;
      const goesOn = above ? isNear && isHeading(above) === isHeading(line) : /^\p{Ll}/u.test(text);
      if (isHeading(line)) return goesOn ? ` ${text}` : `\n\n## ${text}`;
      if (LIST_ITEM.test(text)) return `${goesOn ? "\n" : "\n\n"}${text.replace(/^[^\d\s]/u, "-")}`;
      return goesOn ? ` ${text}` : `\n\n${text}`;
    }),
  );
  return pieces.join("").replaceAll("\0", "").trim();
}

/** The reader would unpack a stream whole, however large. It never opens a picture. */
function refuseIfTooBig(file: Buffer): void {
  const text = file.toString("latin1");
  let room = MAX_UNPACKED;
  for (const { index, 0: opening } of text.matchAll(/>>\s*stream\r?\n/g)) {
    if (/\/Subtype\s*\/Image/.test(text.slice(text.lastIndexOf(" obj", index), index))) continue;
    try {
      room -= inflateSync(file.subarray(index + opening.length), {
        maxOutputLength: room + 1,
      }).length;
    } catch (error) {
      // Any other failure is a stream that is not packed this way.
      if (error instanceof RangeError) room = -1;
    }
    if (room < 0) throw new Error(TOO_BIG);
  }
}

async function readPages(bytes: Uint8Array): Promise<Line[][]> {
  refuseIfTooBig(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  // Loaded on first use: it is large, and most servers never see a PDF.
  const { getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(Uint8Array.from(bytes), { verbosity: 0 });
  try {
    const pages: Line[][] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const lines = linesOf(items.filter((item) => "str" in item));
      length += lines.reduce((total, { text }) => total + text.length, 0);
      if (length > MAX_UNPACKED) throw new Error(TOO_BIG);
      pages.push(lines);
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export async function pdfToMarkdown(bytes: Uint8Array): Promise<string> {
  const pages = await readPages(bytes).catch((error: unknown) => {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new Error(
      isLocked
        ? "This PDF needs a password. Save a copy without one."
        : `This PDF could not be read: ${messageOf(error)}`,
    );
  });
  const markdown = markdownOf(pages);
  if (!markdown)
    throw new Error("This PDF has no text. If it is a scan, run text recognition on it first.");
  return markdown;
}
