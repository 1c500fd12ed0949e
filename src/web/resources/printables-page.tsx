import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { WORKSHEET_KINDS } from "#domain/worksheets";
import { useCatalogue } from "#web/catalogue";
import { download, newSeed, queryFor } from "#web/platform";
import { Card, DownloadButton, Grid, Loaded, Note, Select } from "#web/ui";
import { messages } from "./messages.ts";
import { ResourcePage } from "./resource-page.tsx";

const words = messages.printables;

interface PrintableProps<Id> {
  title: string;
  note?: string;
  items: readonly { id: Id; title: string }[];
  save: (id: Id) => Promise<void>;
}

function Printable<Id extends string>({
  title,
  note,
  items,
  save,
}: PrintableProps<Id>): ReactElement | null {
  const [id, setId] = useState(items[0]?.id);
  if (id === undefined) return null;
  return (
    <Card as="section" aria-label={title}>
      <h2>{title}</h2>
      <Select
        label={words.which}
        value={id}
        options={items.map((item) => ({ value: item.id, label: item.title }))}
        onChange={setId}
      />
      <DownloadButton aria-label={words.saveNamed(title)} save={() => save(id)}>
        {words.save}
      </DownloadButton>
      {note && <Note>{note}</Note>}
    </Card>
  );
}

export function PrintablesPage(): ReactElement {
  return (
    <ResourcePage {...words}>
      <Grid>
        <Loaded query={useCatalogue()}>
          {({ skills }) => (
            <Printable
              title={words.checklists}
              note={words.checklistsNote}
              items={[
                { id: "all", title: words.allSkills },
                ...skills.map(({ id, shortTitle }) => ({ id, title: shortTitle })),
              ]}
              save={(id) => download("GET /resources/pdf/checklists/:id", { params: { id } })}
            />
          )}
        </Loaded>
        <Loaded query={useQuery(queryFor("GET /knowledge/contents"))}>
          {({ chapters }) => (
            <Printable
              title={words.guides}
              items={chapters}
              save={(id) => download("GET /resources/pdf/chapters/:id", { params: { id } })}
            />
          )}
        </Loaded>
        <Printable
          title={words.worksheets}
          note={words.worksheetsNote}
          items={WORKSHEET_KINDS.map((id) => ({ id, ...messages.worksheets.kinds[id] }))}
          save={(kind) =>
            download("GET /resources/pdf/worksheets/:kind", {
              params: { kind },
              query: { seed: newSeed() },
            })
          }
        />
      </Grid>
    </ResourcePage>
  );
}
