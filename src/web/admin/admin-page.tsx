import type { ReactElement } from "react";
import { Outlet } from "react-router";
import { paths } from "#web/platform";
import { useReturnHere, WithUser } from "#web/session";
import { ButtonLink, Loaded, NoticePage, Page, TabLinks } from "#web/ui";
import { useKnowledgeStats } from "./api.ts";
import { messages } from "./messages.ts";

const TABS = [
  { to: paths.admin, label: messages.tabs.documents },
  { to: paths.adminNew, label: messages.tabs.create },
  { to: paths.adminTools, label: messages.tabs.tools },
  { to: paths.adminQuestions, label: messages.tabs.questions },
  { to: paths.adminInbox, label: messages.tabs.inbox },
  { to: paths.adminUsers, label: messages.tabs.users },
  { to: paths.adminSite, label: messages.tabs.site },
];

function Panel(): ReactElement {
  return (
    <Page title={messages.title}>
      <h1>{messages.title}</h1>
      <TabLinks label={messages.tabs.label} tabs={TABS} />
      <Loaded query={useKnowledgeStats()} failed={messages.initFailed}>
        {(stats) => <Outlet context={stats} />}
      </Loaded>
    </Page>
  );
}

export function AdminPage(): ReactElement {
  const guest = (
    <NoticePage title={messages.guest} text={messages.guestText}>
      <ButtonLink to={paths.login} state={useReturnHere()}>
        {messages.logIn}
      </ButtonLink>
    </NoticePage>
  );
  return (
    <WithUser guest={guest}>
      {({ isAdmin }) =>
        isAdmin ? (
          <Panel />
        ) : (
          <NoticePage title={messages.learner} text={messages.learnerText}>
            <ButtonLink to={paths.home}>{messages.backHome}</ButtonLink>
          </NoticePage>
        )
      }
    </WithUser>
  );
}
