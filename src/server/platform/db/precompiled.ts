import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "./tables.ts";

const MARK = "\0argument:";
const PLACEHOLDERS = new Proxy({}, { get: (_, name) => MARK + String(name) });

/**
 * For the few queries of the busiest calls, where building the SQL costs more than running it.
 * `build` runs once for a database, with placeholders, so it may only pass its arguments on as values.
 */
export function precompiled<Args extends object, Row>(
  build: (db: Database, args: Args) => Compilable<Row>,
): (db: Database, args: Args) => Promise<Row[]> {
  const byAdapter = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, args) => {
    const { adapter } = db.getExecutor();
    const query = byAdapter.get(adapter) ?? build(db, PLACEHOLDERS as Args).compile();
    byAdapter.set(adapter, query);
    const parameters = query.parameters.map((value) =>
      typeof value === "string" && value.startsWith(MARK)
        ? args[value.slice(MARK.length) as keyof Args]
        : value,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
