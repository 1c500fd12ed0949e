import { setImmediate as letOthersRun } from "node:timers/promises";
import type { ImportReport, Reply } from "#contract";
import { USUAL_DEFAULTS, type Defaults } from "#domain/knowledge";
import { chunksOf } from "#domain/lists";
import { recordRulesFor, type Content } from "#server/content";
import { isoTime, type Clock, type Database } from "#server/platform";
import type { BuiltIns } from "../built-ins.ts";
import type { Write } from "../editor.ts";
import { toDocument } from "../rows.ts";
import { deletedBuiltInIds, deleteDocument, findRow, type Change } from "../store.ts";
import { importRecord, type RecordOutcome } from "./import-record.ts";
import { EXPORT_VERSION, partId, type Batch } from "./read-file.ts";

type ImportOptions = Partial<Defaults> & { replace: boolean };

export interface Transfer {
  importBatch(userId: string, batch: Batch, options: ImportOptions): Promise<ImportReport>;
  exportAll(): Promise<Reply<"GET /admin/knowledge/export">>;
}

/** Small transactions, so that learners' writes get in between. Importing again is always safe. */
const DOCUMENTS_AT_A_TIME = 50;

function count(report: ImportReport, outcome: RecordOutcome): void {
  report[outcome.result] += 1;
  if (outcome.result === "failed") {
    const number = report.successful + report.failed;
    const document = outcome.title ? `${number}. ${outcome.title}` : `Document ${number}`;
    report.failures.push({ document, reason: outcome.reason });
  } else {
    report.successful += 1;
    report.documentIds.push(outcome.id);
  }
}

/** A built-in that was edited here is kept: a file never throws an admin's work away unseen. */
async function deleteUnedited(change: Change, ids: readonly string[]): Promise<number> {
  let deleted = 0;
  for (const id of ids) {
    const row = await findRow(change.trx, id);
    if (!row || row.isDeleted || row.fieldsHash !== row.builtInHash) continue;
    await deleteDocument(change, id);
    deleted += 1;
  }
  return deleted;
}

/** A text that has grown shorter leaves the last parts of its old version behind. */
async function deletePartsAfter(change: Change, id: string, lastPart: number): Promise<number> {
  const next = partId(id, lastPart + 1);
  if ((await findRow(change.trx, next))?.isDeleted !== 0) return 0;
  await deleteDocument(change, next);
  return 1 + (await deletePartsAfter(change, id, lastPart + 1));
}

export function createTransfer(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  builtIns: BuiltIns;
  write: Write;
}): Transfer {
  const { db, clock, content, builtIns, write } = deps;
  return {
    async importBatch(
      userId,
      { records, deletedBuiltIns = [], partsOf },
      { replace, ...defaults },
    ) {
      const counts = { successful: 0, failed: 0, created: 0, updated: 0, unchanged: 0, deleted: 0 };
      const report: ImportReport = { success: true, ...counts, failures: [], documentIds: [] };
      const rules = recordRulesFor(content, { ...USUAL_DEFAULTS, ...defaults });
      const terms = { rules, builtIns, mayReplace: replace, usedIds: report.documentIds };
      for (const chunk of chunksOf(records, DOCUMENTS_AT_A_TIME)) {
        await write(userId, async (change) => {
          for (const record of chunk) count(report, await importRecord(change, record, terms));
        });
        await letOthersRun();
      }
      const toDelete = [...builtIns.keys()].filter((id) => deletedBuiltIns.includes(id));
      if (partsOf && replace && report.failed === 0) {
        report.deleted = await write(userId, (change) =>
          deletePartsAfter(change, partsOf, records.length),
        );
      } else if (toDelete.length > 0) {
        report.deleted = await write(userId, (change) => deleteUnedited(change, toDelete));
      }
      return report;
    },

    async exportAll() {
      const rows = await db
        .selectFrom("documents")
        .selectAll()
        .where("isDeleted", "=", 0)
        .orderBy("id")
        .execute();
      return {
        format: "bedside-knowledge",
        formatVersion: EXPORT_VERSION,
        exportedAt: isoTime(clock.now()),
        documents: rows.map((row) => ({
          ...toDocument(row),
          builtInHash: row.builtInHash,
          reviewedTextHash: row.review === null ? null : row.textHash,
        })),
        deletedBuiltIns: await deletedBuiltInIds(db),
      };
    },
  };
}
