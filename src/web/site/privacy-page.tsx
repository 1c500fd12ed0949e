import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { paths, queryFor } from "#web/platform";
import { Bullets, ButtonLink, Loaded, Page, PageHeading, Row, Stack } from "#web/ui";
import { messages } from "./privacy-messages.ts";

function Part({ title, items }: { title: string; items: readonly string[] }): ReactElement {
  return (
    <Stack as="section" gap={2}>
      <h2>{title}</h2>
      <Bullets items={items} />
    </Stack>
  );
}

/** What leaves the server depends on how this site is set up, so the page asks. */
export function PrivacyPage(): ReactElement {
  const { stored, seen, device, leaving, choices } = messages;
  return (
    <Loaded query={useQuery(queryFor("GET /site/privacy"))}>
      {({ languageModel, google, mail }) => (
        <Page title={messages.title} width="reading">
          <PageHeading title={messages.title} intro={messages.intro} />
          <Part {...stored} />
          <Part {...seen} />
          <Part
            title={leaving.title}
            items={[
              languageModel ? leaving.model(languageModel.provider) : leaving.noModel,
              ...(google ? [leaving.google] : []),
              ...(mail ? [leaving.mail] : []),
              ...leaving.items,
            ]}
          />
          <Part {...device} />
          <Part {...choices} />
          <Row>
            <ButtonLink to={paths.contact} variant="secondary">
              {messages.ask}
            </ButtonLink>
          </Row>
        </Page>
      )}
    </Loaded>
  );
}
