import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useLocation } from "react-router";
import type { Sent } from "#contract";
import { queryFor, useListAddress } from "#web/platform";
import {
  Badge,
  Banner,
  Button,
  Disclosure,
  Grid,
  Loaded,
  Note,
  Notice,
  Pager,
  TextField,
} from "#web/ui";
import { activityOf, POLL_MS, useKnowledgeStats } from "../api.ts";
import { Choices, DOCUMENT_CHOICES } from "./choices.tsx";
import { DocumentTable, type Sorting } from "./document-table.tsx";
import { messages } from "./messages.ts";

const words = messages.list;
const FILTERS = [...DOCUMENT_CHOICES, "embeddingStatus", "reviewed"] as const;
type ListQuery = Sent<"GET /admin/documents">["query"];

export function DocumentsTab(): ReactElement {
  const { values, search, change, clear } = useListAddress();
  const query = values as ListQuery;
  const notice = (useLocation().state as { notice?: string } | null)?.notice;
  const stats = useKnowledgeStats().data;
  const list = useQuery({
    ...queryFor("GET /admin/documents", { query }),
    placeholderData: keepPreviousData,
    refetchInterval: stats && activityOf(stats) === "processing" && POLL_MS,
  });

  const sorting: Sorting = { sort: query.sort ?? "updatedAt", order: query.order ?? "desc" };
  const activeFilters = FILTERS.filter((field) => field in values).length;
  const filtersTitle = (
    <>
      {words.filters}{" "}
      {activeFilters > 0 && <Badge tone="brand">{words.active(activeFilters)}</Badge>}
    </>
  );

  return (
    <>
      {notice && <Banner tone="good" title={notice} />}
      <TextField
        label={words.search}
        type="search"
        maxLength={200}
        value={search}
        onChange={({ target }) => change({ search: target.value })}
      />
      <Disclosure summary={filtersTitle}>
        <Grid>
          <Choices
            fields={FILTERS}
            values={query}
            blank={messages.any}
            onChange={(field, value) => change({ [field]: value })}
          />
        </Grid>
      </Disclosure>
      <Loaded query={list}>
        {({ documents, pagination }) =>
          documents.length === 0 ? (
            <Notice title={words.empty} text={words.emptyText}>
              <Button onClick={clear}>{words.clear}</Button>
            </Notice>
          ) : (
            <>
              <Note>{words.count(pagination.total)}</Note>
              <DocumentTable
                documents={documents}
                sorting={sorting}
                onSort={(next) => change({ ...next })}
              />
              <Pager pagination={pagination} onChange={(page) => change({ page: String(page) })} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
