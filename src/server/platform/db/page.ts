import type { SelectQueryBuilder } from "kysely";
import type { Pagination } from "#contract";
import type { Tables } from "./tables.ts";

export interface PageQuery {
  /** From 1. */
  page: number;
  limit: number;
}

const paginationOf = ({ page, limit }: PageQuery, total: number): Pagination => ({
  page,
  limit,
  total,
  pages: Math.ceil(total / limit),
});

export function pageOfList<Row>(
  all: readonly Row[],
  { page, limit }: PageQuery,
): { rows: Row[]; pagination: Pagination } {
  const rows = all.slice((page - 1) * limit, page * limit);
  return { rows, pagination: paginationOf({ page, limit }, all.length) };
}

export async function pageOf<From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { page, limit }: PageQuery,
): Promise<{ rows: Row[]; pagination: Pagination }> {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as("total"))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  const rows = await query
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  return { rows, pagination: paginationOf({ page, limit }, total) };
}

/** A pattern for `like ... escape '!'` that finds this text anywhere, whatever marks it has. */
export const holding = (text: string): string => `%${text.replace(/[!%_]/g, "!$&")}%`;
