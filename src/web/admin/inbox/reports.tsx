import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { Link } from "react-router";
import type { Report } from "#contract";
import { isWordItemId } from "#domain/quiz";
import { api, formatDateTime, linkTo, queryFor, refresh } from "#web/platform";
import {
  Badge,
  Button,
  Card,
  Failure,
  Loaded,
  Note,
  Notice,
  Pager,
  Row,
  Stack,
  Switch,
  Typed,
} from "#web/ui";
import { messages } from "../messages.ts";

const words = messages.reports;

/** A word of the oral exam is reported as a question, but only a release can change it. */
function editorFor({ kind, itemId }: Report): string | undefined {
  if (kind === "document") return linkTo.editDocument(itemId);
  return kind === "question" && !isWordItemId(itemId) ? linkTo.editQuestion(itemId) : undefined;
}

function ReportCard({ report }: { report: Report }): ReactElement {
  const { id, kind, itemId, itemTitle, isResolved } = report;
  const editor = editorFor(report);
  const toggle = useMutation({
    mutationFn: () =>
      api("PUT /admin/reports/:id", { params: { id }, body: { isResolved: !isResolved } }),
    onSuccess: () => refresh("GET /admin/reports"),
  });
  return (
    <Card as="li">
      <Stack gap={1}>
        <Badge>{words.kinds[kind]}</Badge>
        {editor ? <Link to={editor}>{itemTitle}</Link> : <strong>{itemTitle}</strong>}
        <Note>{itemId}</Note>
      </Stack>
      <Typed>{report.message}</Typed>
      <Failure of={toggle} />
      <Row spread>
        <Note>
          {report.reporterName ?? words.guest} · {formatDateTime(report.createdAt)}
        </Note>
        <Button
          variant="soft"
          size="small"
          disabled={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {isResolved ? words.reopen : words.resolve}
        </Button>
      </Row>
    </Card>
  );
}

export function Reports(): ReactElement {
  const [query, setQuery] = useState<{ status: "open" | "resolved"; page: number }>({
    status: "open",
    page: 1,
  });
  return (
    <>
      <Card>
        <Switch
          label={words.showResolved}
          checked={query.status === "resolved"}
          onChange={(isResolved) => setQuery({ status: isResolved ? "resolved" : "open", page: 1 })}
        />
      </Card>
      <Loaded query={useQuery(queryFor("GET /admin/reports", { query }))}>
        {({ reports, pagination }) => (
          <>
            {reports.length === 0 && <Notice title={words.empty} text={words.emptyText} />}
            <Stack as="ul" gap={3}>
              {reports.map((report) => (
                <ReportCard key={report.id} report={report} />
              ))}
            </Stack>
            <Pager pagination={pagination} onChange={(page) => setQuery({ ...query, page })} />
          </>
        )}
      </Loaded>
    </>
  );
}
