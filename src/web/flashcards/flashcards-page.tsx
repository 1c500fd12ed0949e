import type { ReactElement } from "react";
import { Outlet } from "react-router";
import { UnsavedNotice } from "#web/outbox";
import { paths } from "#web/platform";
import { useSession } from "#web/session";
import { Loading, Page, PageHeading, TabLinks } from "#web/ui";
import { GuestNotice } from "./guest-notice.tsx";
import { messages } from "./messages.ts";

const TABS = [
  { to: paths.flashcards, label: messages.tabs.decks },
  { to: paths.cardStats, label: messages.tabs.stats },
  { to: paths.cardImport, label: messages.tabs.transfer },
];

export function FlashcardsPage(): ReactElement {
  const { user, isLoading } = useSession();
  if (isLoading) return <Loading />;
  return (
    <Page title={messages.title}>
      <PageHeading title={messages.title} intro={messages.intro} />
      {user ? <TabLinks label={messages.tabs.label} tabs={TABS} /> : <GuestNotice />}
      <UnsavedNotice />
      <Outlet />
    </Page>
  );
}
