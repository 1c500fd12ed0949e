import type { ReactElement } from "react";
import { Outlet } from "react-router";
import { ArrivalNotice } from "#web/accounts";
import { UnsavedNotice } from "#web/outbox";
import { paths } from "#web/platform";
import { useReturnHere, WithUser } from "#web/session";
import { ButtonLink, Loading, NoticePage, Page, Stack, TabLinks } from "#web/ui";
import styles from "./dashboard.module.css";
import { messages } from "./messages.ts";
import { Profile } from "./profile.tsx";

const TABS = [
  { to: paths.dashboard, label: messages.tabs.progress },
  { to: paths.stats, label: messages.tabs.stats },
  { to: paths.leaderboard, label: messages.tabs.leaderboard },
];

export function DashboardPage(): ReactElement {
  const guest = (
    <NoticePage pose="hello" title={messages.guest}>
      <ButtonLink to={paths.login} state={useReturnHere()}>
        {messages.goToLogin}
      </ButtonLink>
    </NoticePage>
  );
  return (
    <WithUser guest={guest} loading={<Loading detail={messages.verifying} />}>
      {(user) => (
        <Page title={messages.title}>
          <h1>{messages.welcome(user.name)}</h1>
          <ArrivalNotice />
          <UnsavedNotice />
          <div className={styles.layout}>
            <Stack gap={5}>
              <TabLinks label={messages.tabs.label} tabs={TABS} />
              <Outlet context={user} />
            </Stack>
            <Profile user={user} />
          </div>
        </Page>
      )}
    </WithUser>
  );
}
