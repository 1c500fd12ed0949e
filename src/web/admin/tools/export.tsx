import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, saveFile } from "#web/platform";
import { Banner, Button, Card, Failure, Note, Row } from "#web/ui";
import { refreshKnowledge } from "../api.ts";
import { messages } from "./messages.ts";

const words = messages.export;
const EXPORT_TIMEOUT_MS = 120_000;

async function downloadExport(): Promise<void> {
  const base = await api("GET /admin/knowledge/export", { timeoutMs: EXPORT_TIMEOUT_MS });
  const file = new Blob([JSON.stringify(base, null, 2)], { type: "application/json" });
  saveFile(`bedside-knowledge-${base.exportedAt.slice(0, 10)}.json`, file);
}

export function Export({ deletedBuiltIns }: { deletedBuiltIns: number }): ReactElement {
  const download = useMutation({ mutationFn: downloadExport });
  const restore = useMutation({
    mutationFn: () => api("POST /admin/knowledge/restore-deleted"),
    onSuccess: refreshKnowledge,
  });
  const restoreButton = (
    <Button
      variant="secondary"
      size="small"
      disabled={restore.isPending}
      onClick={() => restore.mutate()}
    >
      {words.restore}
    </Button>
  );
  return (
    <Card as="section">
      <h2>{words.title}</h2>
      <Note>{words.intro}</Note>
      {download.isError && (
        <Banner tone="bad" title={words.failed}>
          {download.error.message}
        </Banner>
      )}
      <Row>
        <Button variant="secondary" disabled={download.isPending} onClick={() => download.mutate()}>
          {words.submit}
        </Button>
      </Row>
      <Failure of={restore} />
      {deletedBuiltIns > 0 && (
        <Banner tone="info" action={restoreButton}>
          {words.deleted(deletedBuiltIns)}
        </Banner>
      )}
    </Card>
  );
}
