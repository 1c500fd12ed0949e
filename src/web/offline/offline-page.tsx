import { BookOpen, Hand, Layers, ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { paths, savedState, useStored } from "#web/platform";
import { Bullets, IconTile, LinkList, Page, PageHeading, Stack } from "#web/ui";
import { messages } from "./messages.ts";
import { SaveCard } from "./save-card.tsx";

const WAYS = [
  { to: paths.flashcards, icon: Layers, ...messages.cards },
  { to: paths.hub, icon: Hand, ...messages.simulations },
  { to: paths.study, icon: BookOpen, ...messages.guides },
  { to: paths.offlineQuiz, icon: ListChecks, ...messages.quiz },
].map(({ icon, ...link }) => ({ ...link, picture: <IconTile icon={icon} /> }));

export function OfflinePage(): ReactElement {
  return (
    <Page title={messages.title} width="reading">
      <PageHeading title={messages.title} intro={messages.intro} />
      {useStored(savedState) && (
        <Stack as="section" gap={3}>
          <h2>{messages.works}</h2>
          <LinkList links={WAYS} />
        </Stack>
      )}
      <SaveCard isFull />
      <Bullets items={[messages.needs, messages.install, messages.shared]} />
    </Page>
  );
}
