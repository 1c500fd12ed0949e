import { basename, extname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import {
  DOCUMENT_LIMITS,
  IMPORT_LIMITS,
  isRecord,
  markdownRecord,
  splitToFit,
} from "#domain/knowledge";
import { decodeText, messageOf, Refusal } from "#server/platform";
import { pdfToMarkdown } from "./pdf.ts";

/** What a file holds, before any of its documents is checked. */
export interface Batch {
  records: unknown[];
  deletedBuiltIns?: string[];
  /** The id of the one text that the records are the parts of. */
  partsOf?: string | undefined;
}

export const EXPORT_VERSION = 1;

export const partId = (id: string, part: number): string =>
  part === 1 ? id : `${id}-part-${part}`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && ` near line ${text.slice(0, Number(position)).split("\n").length}`;
    throw new Error(`It is not valid JSON${line ?? ""}. ${messageOf(error)}`, { cause: error });
  }
}

/** An export, a list of documents, or a single one. */
function fromJson(text: string): Batch {
  const json = parseJson(text);
  if (Array.isArray(json)) return { records: json };
  if (!isRecord(json) || !Array.isArray(json.documents)) return { records: [json] };
  if (Number(json.formatVersion) > EXPORT_VERSION)
    throw new Error("It was exported by a newer Bedside.");
  const deleted: unknown[] = Array.isArray(json.deletedBuiltIns) ? json.deletedBuiltIns : [];
  return {
    records: json.documents,
    deletedBuiltIns: deleted.filter((id) => typeof id === "string"),
  };
}

/** Drops what an editor or a terminal leaves behind unseen. */
const tidied = (text: string): string =>
  stripVTControlCharacters(text)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");

/** Long text becomes numbered parts that each fit in a document. */
function fromProse(record: Record<string, unknown> & { content: string }, filename: string): Batch {
  const key = Object.keys(record).find((name) => name.toLowerCase() === "title") ?? "title";
  const { [key]: given, id, ...shared } = record;
  const fromName = basename(filename, extname(filename)).replace(/[_-]+/g, " ");
  const title = typeof given === "string" || typeof given === "number" ? String(given) : fromName;
  const parts = splitToFit(record.content, DOCUMENT_LIMITS.content);
  const partsOf = typeof id === "string" || typeof id === "number" ? String(id) : undefined;
  if (parts.length <= 1) return { records: [{ ...shared, id, title }], partsOf };
  const records = parts.map((content, index) => {
    const suffix = ` (part ${index + 1} of ${parts.length})`;
    const partTitle = title.slice(0, DOCUMENT_LIMITS.title - suffix.length) + suffix;
    return { ...shared, id: partsOf && partId(partsOf, index + 1), title: partTitle, content };
  });
  return { records, partsOf };
}

async function readByKind(filename: string, bytes: Buffer): Promise<Batch> {
  const extension = extname(filename).toLowerCase();
  if (extension === ".pdf" || bytes.subarray(0, 5).toString() === "%PDF-") {
    return fromProse({ content: await pdfToMarkdown(bytes) }, filename);
  }
  if (![".json", ".md", ".markdown", ".txt", ".text"].includes(extension)) {
    throw new Error(
      "Only .json, .md, .txt and .pdf files can be imported. Save it as one of those.",
    );
  }
  // Old DOS editors end a file with Ctrl+Z.
  // eslint-disable-next-line no-control-regex
  const text = decodeText(bytes).replace(/\u001a\s*$/, "");
  if (text.trim() === "") throw new Error("It is empty.");
  if (text.includes("\0")) throw new Error("It is not a text file.");
  return extension === ".json" ? fromJson(text) : fromProse(markdownRecord(tidied(text)), filename);
}

/** Refuses the whole file only if it cannot be read at all. */
export async function readImportFile(filename: string, bytes: Uint8Array): Promise<Batch> {
  const refuse = (reason: string): Refusal =>
    new Refusal("invalid", `${filename}: ${reason}`, { field: "body" });
  const batch = await readByKind(filename, Buffer.from(bytes)).catch((error: unknown) => {
    throw refuse(error instanceof Error ? error.message : String(error));
  });
  if (batch.records.length > IMPORT_LIMITS.documents) {
    throw refuse(
      `It has more than the limit of ${IMPORT_LIMITS.documents.toLocaleString("en-US")} documents.`,
    );
  }
  return batch;
}
