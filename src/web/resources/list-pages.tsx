import { useQuery } from "@tanstack/react-query";
import { BookOpen, CirclePlay, Globe, MapPin, Printer } from "lucide-react";
import type { ReactElement } from "react";
import { WORKSHEET_KINDS } from "#domain/worksheets";
import { useCatalogue } from "#web/catalogue";
import { linkTo, paths, queryFor } from "#web/platform";
import { IconTile, ItemArt, LinkList, Loaded, Note, Page, PageHeading, Stack } from "#web/ui";
import { messages } from "./messages.ts";
import { ResourcePage } from "./resource-page.tsx";

const SECTIONS = [
  { to: paths.study, icon: BookOpen, ...messages.guides },
  { to: paths.demonstrations, icon: CirclePlay, ...messages.demonstrations },
  { to: paths.printables, icon: Printer, ...messages.printables },
  { to: paths.states, icon: MapPin, ...messages.states },
  { to: paths.links, icon: Globe, ...messages.links },
];

const WORKSHEET_ART = {
  "intake-and-output": "graduated-cylinder",
  "vital-signs": "stethoscope",
  abbreviations: "diet-card",
};

export function ResourcesPage(): ReactElement {
  return (
    <Page title={messages.title}>
      <PageHeading title={messages.title} intro={messages.intro} />
      <LinkList
        links={SECTIONS.map((section) => ({
          ...section,
          picture: <IconTile icon={section.icon} />,
        }))}
      />
      <Stack as="section" gap={3}>
        <h2>{messages.worksheets.title}</h2>
        <LinkList
          links={WORKSHEET_KINDS.map((kind) => ({
            to: linkTo.worksheet(kind),
            picture: <ItemArt kind="supplies" id={WORKSHEET_ART[kind]} size={48} />,
            ...messages.worksheets.kinds[kind],
          }))}
        />
      </Stack>
    </Page>
  );
}

export function DemonstrationsPage(): ReactElement {
  return (
    <ResourcePage {...messages.demonstrations}>
      <Loaded query={useCatalogue()}>
        {({ skills }) => (
          <LinkList
            links={skills.map(({ id, shortTitle, stepCount }) => ({
              to: linkTo.demonstration(id),
              title: shortTitle,
              description: messages.demonstrations.steps(stepCount),
              picture: <ItemArt kind="skills" id={id} size={48} />,
            }))}
          />
        )}
      </Loaded>
    </ResourcePage>
  );
}

export function LinksPage(): ReactElement {
  const words = messages.links;
  return (
    <ResourcePage {...words}>
      <Loaded query={useQuery(queryFor("GET /resources"))}>
        {({ links: groups }) =>
          groups.map(({ title, links }) => (
            <Stack key={title} as="section" gap={3}>
              <h2>{title}</h2>
              <LinkList
                links={links.map((link) => ({
                  to: link.url,
                  title: link.title,
                  description: words.from(link.publisher, link.description),
                }))}
              />
            </Stack>
          ))
        }
      </Loaded>
      <Note>{words.note}</Note>
    </ResourcePage>
  );
}
