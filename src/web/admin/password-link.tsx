import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { User } from "#contract";
import { api } from "#web/platform";
import { Button, Dialog, Failure, TextField } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.users;

export function PasswordLinkButton({ user: { _id: id, email } }: { user: User }): ReactElement {
  const link = useMutation({
    mutationFn: () => api("POST /admin/users/:id/password-link", { params: { id } }),
  });
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        aria-label={words.named(words.link, email)}
        onClick={() => link.mutate()}
      >
        {words.link}
      </Button>
      <Failure of={link} />
      {link.data && (
        <Dialog title={words.link} onClose={link.reset}>
          <TextField
            readOnly
            label={words.linkFor(email)}
            hint={words.linkHint}
            value={location.origin + link.data.path}
            data-autofocus
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
