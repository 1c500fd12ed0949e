import type { ReactElement } from "react";
import { useIsOffline } from "#web/platform";
import { useSession } from "#web/session";
import { Banner, Button } from "#web/ui";
import { messages } from "./messages.ts";
import { resendFor, useHasFailedSaves } from "./outbox.ts";

/** Shown wherever progress is, while some of it has not reached the server. */
export function UnsavedNotice(): ReactElement | null {
  const userId = useSession().user?._id;
  const isOffline = useIsOffline();
  if (!useHasFailedSaves(userId) || !userId) return null;
  if (isOffline) return <Banner tone="info">{messages.waiting}</Banner>;
  const retry = (
    <Button size="small" onClick={() => resendFor(userId)}>
      {messages.retry}
    </Button>
  );
  return (
    <Banner tone="warn" title={messages.failed} action={retry}>
      {messages.kept}
    </Banner>
  );
}
