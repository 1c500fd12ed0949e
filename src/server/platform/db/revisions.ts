import type { Database, Tables } from "./tables.ts";

type Name = Tables["revisions"]["name"];

export async function revisionOf(db: Database, name: Name): Promise<number> {
  const query = db.selectFrom("revisions").select("revision").where("name", "=", name);
  return (await query.executeTakeFirstOrThrow()).revision;
}

/** It also locks out other writers until the transaction ends, so revisions commit in order. */
export async function raiseRevision(trx: Database, name: Name): Promise<number> {
  const raised = trx.updateTable("revisions").set((eb) => ({ revision: eb("revision", "+", 1) }));
  return (await raised.where("name", "=", name).returning("revision").executeTakeFirstOrThrow())
    .revision;
}
