import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import type { User } from "#contract";
import { SecurityCard } from "#web/accounts";
import { discardUnsentOf } from "#web/outbox";
import { api, formatDate, formatDateTime } from "#web/platform";
import { Avatar, leave, logOut } from "#web/session";
import {
  Actions,
  Banner,
  Button,
  Card,
  ConfirmDialog,
  ErrorBanner,
  Facts,
  Media,
  Note,
  Form,
  Stack,
  TextField,
} from "#web/ui";
import { useUpdateProfile } from "./api.ts";
import { messages } from "./messages.ts";

const words = messages.profile;

function NameEditor({ user }: { user: User }): ReactElement {
  const [draft, setDraft] = useState<string>();
  const update = useUpdateProfile();
  const close = (): void => setDraft(undefined);
  return (
    <>
      {update.isSuccess && (
        <Banner tone="good" title={messages.success} onDismiss={update.reset}>
          {words.updated}
        </Banner>
      )}
      {update.isError && (
        <ErrorBanner onDismiss={update.reset}>
          {words.updateFailed(update.error.message)}
        </ErrorBanner>
      )}
      {draft === undefined ? (
        <Button variant="soft" onClick={() => setDraft(user.name)}>
          {words.edit}
        </Button>
      ) : (
        <Form onSubmit={() => update.mutate({ name: draft }, { onSuccess: close })}>
          <TextField
            label={words.name}
            required
            autoFocus
            autoComplete="name"
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
          />
          <Actions>
            <Button type="submit" disabled={update.isPending}>
              {words.save}
            </Button>
            <Button variant="secondary" onClick={close}>
              {words.cancel}
            </Button>
          </Actions>
        </Form>
      )}
    </>
  );
}

function AccountActions({ user }: { user: User }): ReactElement {
  const [isConfirming, setIsConfirming] = useState(false);
  const remove = useMutation({
    mutationFn: () => api("DELETE /oauth/account", { fallback: words.notDeleted }),
    onSuccess() {
      discardUnsentOf(user._id);
      return leave();
    },
  });
  return (
    <>
      {remove.isError && (
        <ErrorBanner onDismiss={remove.reset}>
          {words.deleteFailed(remove.error.message)}
        </ErrorBanner>
      )}
      <Actions>
        <Button variant="secondary" onClick={() => void logOut()}>
          {words.logout}
        </Button>
        <Button variant="danger" disabled={remove.isPending} onClick={() => setIsConfirming(true)}>
          {words.delete}
        </Button>
      </Actions>
      {isConfirming && (
        <ConfirmDialog
          title={words.delete}
          confirmLabel={words.delete}
          isDestructive
          onConfirm={remove.mutate}
          onClose={() => setIsConfirming(false)}
        >
          {words.deleteWarning}
        </ConfirmDialog>
      )}
    </>
  );
}

export function Profile({ user }: { user: User }): ReactElement {
  return (
    <Stack as="section" aria-label={words.title}>
      <Card>
        <Media picture={<Avatar user={user} size={52} />}>
          <strong>{user.name}</strong>
          <Note>{user.email}</Note>
        </Media>
        <Facts
          items={{
            [words.role]: words.roles[user.role],
            [words.authMethod]: words.methods[user.authMethod],
            [words.memberSince]: formatDate(user.createdAt),
            [words.lastLogin]: formatDateTime(user.lastLogin),
            [words.userId]: user._id,
          }}
        />
        <NameEditor user={user} />
      </Card>
      <SecurityCard user={user} />
      <AccountActions user={user} />
    </Stack>
  );
}
