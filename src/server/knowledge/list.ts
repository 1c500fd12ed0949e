import { sql, type Expression, type SqlBool } from "kysely";
import type { Pagination, Received } from "#contract";
import { holding, pageOf, type Database } from "#server/platform";
import type { DocumentRow } from "./rows.ts";

export type ListQuery = Received<"GET /admin/documents">["query"];
export type AttributedRow = DocumentRow & { editorName: string | null };

const editorName = sql<
  string | null
>`(select name from users where users.id = documents.updated_by)`.as("editorName");

const SORT_KEYS: Partial<Record<ListQuery["sort"], Expression<unknown>>> = {
  title: sql`lower(title)`,
  criticality: sql`case criticality when 'low' then 0 when 'medium' then 1 else 2 end`,
};

/** Every word must be somewhere in the id, title, tags or content. */
function hasWords(search: string): Expression<SqlBool>[] {
  return search
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const pattern = holding(word);
      return sql<SqlBool>`lower(id || ' ' || title || ' ' || tags || ' ' || content) like lower(${pattern}) escape '!'`;
    });
}

export function listDocuments(
  db: Database,
  { page, limit, search = "", reviewed, sort, order, ...equal }: ListQuery,
): Promise<{ rows: AttributedRow[]; pagination: Pagination }> {
  const query = db
    .selectFrom("documents")
    .selectAll()
    .select(editorName)
    .where((eb) => eb.and({ ...equal, isDeleted: 0 }))
    .where((eb) => eb.and(hasWords(search)))
    .$if(reviewed !== undefined, (all) =>
      all.where("review", reviewed === "yes" ? "is not" : "is", null),
    )
    .orderBy(SORT_KEYS[sort] ?? sql.ref(sort), order)
    .orderBy("id");
  return pageOf(query, { page, limit });
}

export function findAttributed(db: Database, id: string): Promise<AttributedRow | undefined> {
  return db
    .selectFrom("documents")
    .selectAll()
    .select(editorName)
    .where("id", "=", id)
    .executeTakeFirst();
}
