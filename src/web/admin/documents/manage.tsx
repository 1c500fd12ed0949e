import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { useNavigate } from "react-router";
import type { AdminDocument } from "#contract";
import { api, linkTo, paths } from "#web/platform";
import { Banner, Button, ButtonLink, ConfirmDialog, Failure, Row } from "#web/ui";
import { refreshKnowledge } from "../api.ts";
import { useDocumentChange } from "./api.ts";
import { messages } from "./messages.ts";

const words = messages.manage;

/** `onReplaced` is called when unsaved changes no longer have anything to apply to. */
export function Manage({
  document,
  onReplaced,
}: {
  document: AdminDocument;
  onReplaced: () => void;
}): ReactElement {
  const { id, version } = document;
  const navigate = useNavigate();
  const [confirming, setConfirming] = useState<"delete" | "restore">();
  const close = (): void => setConfirming(undefined);
  const restore = useDocumentChange(() =>
    api("POST /admin/documents/:id/restore", { params: { id }, body: { version } }),
  );
  const remove = useMutation({
    mutationFn: () => api("DELETE /admin/documents/:id", { params: { id }, query: { version } }),
    async onSuccess() {
      onReplaced();
      await navigate(paths.admin, { state: { notice: words.deleted } });
    },
    onSettled: () => void refreshKnowledge(),
  });

  return (
    <>
      <Failure of={restore} />
      {remove.isError && (
        <Banner tone="bad" title={words.deleteFailed}>
          {remove.error.message}
        </Banner>
      )}
      <Row>
        {document.status === "published" && (
          <ButtonLink to={linkTo.document(id)} variant="secondary">
            {words.open}
          </ButtonLink>
        )}
        {document.origin === "edited" && (
          <Button variant="secondary" onClick={() => setConfirming("restore")}>
            {words.restore}
          </Button>
        )}
        <Button variant="danger" onClick={() => setConfirming("delete")}>
          {words.delete}
        </Button>
      </Row>
      {confirming === "delete" && (
        <ConfirmDialog
          title={words.deleteTitle}
          confirmLabel={words.delete}
          isDestructive
          onConfirm={remove.mutate}
          onClose={close}
        >
          {words.deleteWarning}
        </ConfirmDialog>
      )}
      {confirming === "restore" && (
        <ConfirmDialog
          title={words.restore}
          confirmLabel={words.restore}
          isDestructive
          onConfirm={() => restore.mutate(undefined, { onSuccess: onReplaced })}
          onClose={close}
        >
          {words.restoreWarning}
        </ConfirmDialog>
      )}
    </>
  );
}
