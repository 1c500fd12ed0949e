import { useMutation } from "@tanstack/react-query";
import { CloudCheck, CloudDownload } from "lucide-react";
import type { ReactElement } from "react";
import {
  canWorkOffline,
  forgetSaved,
  formatDateTime,
  paths,
  savedState,
  useStored,
} from "#web/platform";
import { useSession } from "#web/session";
import { Actions, Button, ButtonLink, Card, ErrorBanner, IconTile, Media, Note } from "#web/ui";
import { messages } from "./messages.ts";
import { saveForOffline } from "./save.ts";

/** With `isFull`, it can also update and remove what is saved. */
export function SaveCard({ isFull }: { isFull?: boolean }): ReactElement | null {
  const { user } = useSession();
  const state = useStored(savedState);
  const save = useMutation({ mutationFn: saveForOffline });
  if (!user) return null;
  if (!canWorkOffline()) return isFull ? <Note>{messages.unsupported}</Note> : null;
  const saveButton = (label: string): ReactElement => (
    <Button
      variant="secondary"
      aria-busy={save.isPending}
      onClick={() => !save.isPending && save.mutate(user)}
    >
      {save.isPending ? messages.saving : label}
    </Button>
  );
  return (
    <Card>
      <div role="status">
        <Media picture={<IconTile icon={state ? CloudCheck : CloudDownload} />}>
          <strong>{state ? messages.saved : messages.title}</strong>
          <Note>
            {state
              ? messages.savedAt(formatDateTime(new Date(state.personalAt).toISOString()))
              : messages.size}
          </Note>
        </Media>
      </div>
      {save.isError && <ErrorBanner>{messages.failed(save.error.message)}</ErrorBanner>}
      <Actions>
        {(!state || isFull) && saveButton(state ? messages.update : messages.save)}
        {state && isFull && (
          <Button variant="quiet" onClick={() => void forgetSaved()}>
            {messages.remove}
          </Button>
        )}
        {state && !isFull && (
          <ButtonLink to={paths.offline} variant="soft">
            {messages.open}
          </ButtonLink>
        )}
      </Actions>
    </Card>
  );
}
