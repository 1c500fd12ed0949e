import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { Button, Dialog, Form, TextField } from "#web/ui";
import { messages } from "../messages.ts";

interface TitleDialogProps {
  heading: string;
  title?: string;
  onSave: (title: string) => Promise<void>;
  onClose: () => void;
}

export function TitleDialog({
  heading,
  title = "",
  onSave,
  onClose,
}: TitleDialogProps): ReactElement {
  const [typed, setTyped] = useState(title);
  const save = useMutation({ mutationFn: () => onSave(typed), onSuccess: onClose });
  return (
    <Dialog title={heading} onClose={onClose}>
      <Form onSubmit={save.mutate}>
        <TextField
          label={messages.decks.name}
          error={save.error?.message}
          data-autofocus
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" disabled={save.isPending}>
          {messages.save}
        </Button>
      </Form>
    </Dialog>
  );
}
