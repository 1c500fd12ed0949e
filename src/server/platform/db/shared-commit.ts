import { setImmediate as letOthersArrive } from "node:timers/promises";
import { CompiledQuery, SqliteAdapter } from "kysely";
import type { Database } from "./tables.ts";

type Work<Result> = (trx: Database) => Promise<Result>;
type Outcome = { value: unknown } | { error: unknown };

const SAVE = CompiledQuery.raw("savepoint work");
const UNDO = CompiledQuery.raw("rollback to work");
const KEEP = CompiledQuery.raw("release work");

const gathering = new WeakMap<Database, { works: Work<unknown>[]; outcomes: Promise<Outcome[]> }>();

async function runTogether(db: Database, works: readonly Work<unknown>[]): Promise<Outcome[]> {
  await letOthersArrive();
  gathering.delete(db);
  return db.transaction().execute(async (trx) => {
    const outcomes: Outcome[] = [];
    for (const work of works) {
      await trx.executeQuery(SAVE);
      try {
        outcomes.push({ value: await work(trx) });
      } catch (error) {
        // If SQLite has given up the whole transaction, as on a full disk, they all fail.
        await trx.executeQuery(UNDO).catch(() => Promise.reject(error as Error));
        outcomes.push({ error });
      }
      await trx.executeQuery(KEEP);
    }
    return outcomes;
  });
}

/**
 * A short transaction. On SQLite, those that arrive together share one wait for the disk, as they do
 * in PostgreSQL by itself. Each fails alone, and none is answered before the commit.
 */
export async function withSharedCommit<Result>(db: Database, work: Work<Result>): Promise<Result> {
  if (!(db.getExecutor().adapter instanceof SqliteAdapter)) return db.transaction().execute(work);
  const works = gathering.get(db)?.works ?? [];
  const outcomes = gathering.get(db)?.outcomes ?? runTogether(db, works);
  gathering.set(db, { works, outcomes });
  const place = works.push(work) - 1;
  const outcome = (await outcomes)[place] as Outcome;
  if ("error" in outcome) throw outcome.error;
  return outcome.value as Result;
}
