// Copies rows as they are between a SQLite file and PostgreSQL, which share one schema.
import { sql } from "kysely";
import { chunksOf } from "#domain/lists";
import type { Database } from "#server/platform";

type Row = Record<string, unknown>;
export type RowReader = (db: Database, table: string) => AsyncGenerator<Row[]>;

const ROWS_A_READ = 500;
/** Within both databases' limits on the values of one statement. */
const ROWS_A_WRITE = 250;

/** In the order in which they were made, so a table comes after those that it refers to. */
export async function tablesOf(sqlite: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from sqlite_master
    where type = 'table' and name not like 'kysely%' and name not like 'sqlite%'
    order by rowid`.execute(sqlite);
  return rows.map(({ name }) => name);
}

export const readSqlite: RowReader = async function* (db, table) {
  for (let after = 0; ;) {
    const { rows } = await sql<Row & { place: number }>`
      select rowid as place, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_A_READ}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    after = last.place;
    yield rows.map(({ place, ...row }) => row);
  }
};

/** Needs a transaction. */
export const readPostgres: RowReader = async function* (trx, table) {
  await sql`declare copying no scroll cursor for select * from ${sql.table(table)}`.execute(trx);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_A_READ)} from copying`.execute(trx);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copying`.execute(trx);
};

/** Replaces all that `to` holds, in one transaction. Gives the number of rows. */
export function copyRows(
  tables: readonly string[],
  from: { db: Database; read: RowReader },
  to: Database,
): Promise<number> {
  return to
    .withoutPlugins()
    .transaction()
    .execute(async (trx) => {
      let copied = 0;
      for (const table of tables.toReversed())
        await sql`delete from ${sql.table(table)}`.execute(trx);
      for (const table of tables) {
        for await (const rows of from.read(from.db.withoutPlugins(), table)) {
          for (const chunk of chunksOf(rows, ROWS_A_WRITE)) {
            const columns = Object.keys(chunk[0] ?? {});
            const values = chunk.map(
              (row) => sql`(${sql.join(columns.map((column) => row[column]))})`,
            );
            const names = sql.join(columns.map((column) => sql.ref(column)));
            await sql`insert into ${sql.table(table)} (${names}) values ${sql.join(values)}`.execute(
              trx,
            );
          }
          copied += rows.length;
        }
      }
      return copied;
    });
}
