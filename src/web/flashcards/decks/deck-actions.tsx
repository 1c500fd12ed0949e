import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { useNavigate } from "react-router";
import type { Deck } from "#contract";
import { api, paths } from "#web/platform";
import { Button, ConfirmDialog, Failure, Row } from "#web/ui";
import { refreshCards } from "../api.ts";
import { messages } from "../messages.ts";
import { TitleDialog } from "./title-dialog.tsx";

const words = messages.deck;

export function DeckActions({ deck: { id, title, total } }: { deck: Deck }): ReactElement {
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const navigate = useNavigate();
  const close = (): void => setDialog(undefined);
  const remove = useMutation({
    mutationFn: () => api("DELETE /flashcards/decks/:id", { params: { id } }),
    onSuccess: () => navigate(paths.flashcards),
  });
  const rename = (typed: string): Promise<void> =>
    api("PUT /flashcards/decks/:id", { params: { id }, body: { title: typed } }).then(refreshCards);
  return (
    <>
      <Row>
        <Button variant="secondary" size="small" onClick={() => setDialog("rename")}>
          {words.rename}
        </Button>
        <Button variant="danger" size="small" onClick={() => setDialog("delete")}>
          {words.delete}
        </Button>
      </Row>
      <Failure of={remove} />
      {dialog === "rename" && (
        <TitleDialog heading={words.rename} title={title} onSave={rename} onClose={close} />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={words.delete}
          confirmLabel={words.delete}
          isDestructive
          onConfirm={remove.mutate}
          onClose={close}
        >
          {words.deleteText(total)}
        </ConfirmDialog>
      )}
    </>
  );
}
