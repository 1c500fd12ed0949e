import { sql } from "kysely";
import type { Review } from "#contract";
import type { DocumentFields } from "#domain/knowledge";
import { raiseRevision, revisionOf, type Database } from "#server/platform";
import { columnsOf, type DocumentRow } from "./rows.ts";

/** One transaction's worth of changes to the documents. */
export interface Change {
  trx: Database;
  revision: number;
  now: number;
  /** Null when a release or a job makes the change. */
  userId: string | null;
}

export function changeDocuments<Result>(
  db: Database,
  by: Pick<Change, "now" | "userId">,
  change: (change: Change) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    const revision = await raiseRevision(trx, "documents");
    return change({ ...by, trx, revision });
  });
}

export const currentRevision = (db: Database): Promise<number> => revisionOf(db, "documents");

/** Finds deleted documents too. */
export function findRow(db: Database, id: string): Promise<DocumentRow | undefined> {
  return db.selectFrom("documents").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Writes a document. New text loses its sign-off and its vectors, and waits to be embedded. */
export async function putDocument(
  { trx, revision, now, userId }: Change,
  id: string,
  fields: DocumentFields,
  builtInHash?: string,
): Promise<void> {
  const before = await findRow(trx, id);
  const columns = columnsOf(fields);
  const kept = before?.textHash === columns.textHash && !before.isDeleted ? before : undefined;
  const row: DocumentRow = {
    ...columns,
    id,
    builtInHash: builtInHash ?? before?.builtInHash ?? null,
    isDeleted: 0,
    version: (before?.version ?? 0) + 1,
    revision,
    embeddingStatus: kept?.embeddingStatus ?? "pending",
    embeddingError: kept?.embeddingError ?? null,
    review: kept?.review ?? null,
    createdAt: before?.createdAt ?? now,
    updatedAt: now,
    updatedBy: userId,
  };
  if (before) await trx.updateTable("documents").set(row).where("id", "=", id).execute();
  else await trx.insertInto("documents").values(row).execute();
  if (before && !kept) await trx.deleteFrom("embeddings").where("documentId", "=", id).execute();
}

export async function deleteDocument(
  { trx, revision, now, userId }: Change,
  id: string,
): Promise<void> {
  const emptied = { title: "", content: "", tags: "[]", review: null };
  await trx
    .updateTable("documents")
    .set({
      ...emptied,
      isDeleted: 1,
      version: sql`version + 1`,
      revision,
      updatedAt: now,
      updatedBy: userId,
    })
    .where("id", "=", id)
    .execute();
  await trx.deleteFrom("embeddings").where("documentId", "=", id).execute();
}

export async function setReview({ trx }: Change, id: string, review: Review | null): Promise<void> {
  await trx
    .updateTable("documents")
    .set({ review: review && JSON.stringify(review) })
    .where("id", "=", id)
    .execute();
}

export async function deletedBuiltInIds(db: Database): Promise<string[]> {
  const deleted = db.selectFrom("documents").select("id").where("isDeleted", "=", 1);
  const rows = await deleted.where("builtInHash", "is not", null).orderBy("id").execute();
  return rows.map(({ id }) => id);
}
