import type { Review, StudyDocument } from "#contract";
import { fieldsOf, type DocumentFields } from "#domain/knowledge";
import { flag, isoTime, sha256, type Tables } from "#server/platform";

export type DocumentRow = Tables["documents"];
type Citations = Pick<DocumentFields, "sourcesRead" | "furtherReading">;

export const fieldsHashOf = (fields: DocumentFields): string =>
  sha256(JSON.stringify(fieldsOf(fields)));

export const textHashOf = ({ title, content }: DocumentFields): string =>
  sha256(JSON.stringify([title, content]));

type FieldColumns = Pick<
  DocumentRow,
  Exclude<keyof DocumentFields, keyof Citations> | "citations" | "fieldsHash" | "textHash"
>;

export function columnsOf(fields: DocumentFields): FieldColumns {
  const { sourcesRead, furtherReading, tags, isLead, ...plain } = fieldsOf(fields);
  return {
    ...plain,
    isLead: flag(isLead),
    tags: JSON.stringify(tags),
    citations: JSON.stringify({ sourcesRead, furtherReading }),
    fieldsHash: fieldsHashOf(fields),
    textHash: textHashOf(fields),
  };
}

function originOf({ builtInHash, fieldsHash }: DocumentRow): StudyDocument["origin"] {
  if (builtInHash === null) return "custom";
  return builtInHash === fieldsHash ? "built-in" : "edited";
}

export function toDocument(row: DocumentRow): StudyDocument {
  return {
    id: row.id,
    ...fieldsOf({
      ...row,
      ...(JSON.parse(row.citations) as Citations),
      isLead: row.isLead === 1,
      tags: JSON.parse(row.tags) as string[],
    }),
    origin: originOf(row),
    review: row.review === null ? null : (JSON.parse(row.review) as Review),
    updatedAt: isoTime(row.updatedAt),
  };
}
