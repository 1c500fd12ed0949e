import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { useParams } from "react-router";
import {
  markAnswer,
  WORKSHEET_KINDS,
  type Worksheet,
  type WorksheetKind,
} from "#domain/worksheets";
import { LearnMore } from "#web/knowledge";
import { download, newSeed, paths, queryFor, stored, useStored, type Stored } from "#web/platform";
import {
  Actions,
  Banner,
  Button,
  ButtonLink,
  Card,
  DownloadButton,
  Facts,
  Loaded,
  NoticePage,
  Row,
  Stack,
} from "#web/ui";
import { messages } from "./messages.ts";
import { ProblemField } from "./problem-field.tsx";
import { ResourcePage } from "./resource-page.tsx";

const words = messages.worksheets;

interface Work {
  seed: number;
  written: Record<number, string>;
  isChecked: boolean;
}

const newWork = (): Work => ({ seed: newSeed(), written: {}, isChecked: false });

function Sheet({ sheet, store }: { sheet: Worksheet; store: Stored<Work> }): ReactElement {
  const { kind, seed, title, instructions, documentId, record, problems } = sheet;
  const work = useStored(store);
  const { written, isChecked } = work;
  const score = useRef<HTMLDivElement>(null);
  useEffect(() => score.current?.focus(), [isChecked]);
  const right = problems.filter(
    (problem, at) => markAnswer(problem, written[at] ?? "") === "right",
  );
  return (
    <ResourcePage title={title} description={instructions} width="reading">
      <Row gap={2}>
        <LearnMore documentId={documentId} />
        <DownloadButton
          size="small"
          save={() =>
            download("GET /resources/pdf/worksheets/:kind", { params: { kind }, query: { seed } })
          }
        >
          {words.print}
        </DownloadButton>
      </Row>
      {isChecked && (
        <div ref={score} tabIndex={-1}>
          <Banner tone="info">{words.score(right.length, problems.length)}</Banner>
        </div>
      )}
      {record && (
        <Card as="section">
          <h2>{record.title}</h2>
          <Facts items={record.entries.map(({ time, text }): [string, string] => [time, text])} />
        </Card>
      )}
      <Stack as="ol" gap={3}>
        {problems.map((problem, at) => (
          <ProblemField
            key={at}
            number={at + 1}
            problem={problem}
            written={written[at] ?? ""}
            isChecked={isChecked}
            onChange={(text) => store.set({ ...work, written: { ...written, [at]: text } })}
          />
        ))}
      </Stack>
      <Actions>
        {!isChecked && (
          <Button onClick={() => store.set({ ...work, isChecked: true })}>{words.check}</Button>
        )}
        <Button variant={isChecked ? "primary" : "secondary"} onClick={() => store.set(newWork())}>
          {words.another}
        </Button>
      </Actions>
    </ResourcePage>
  );
}

function OpenSheet({ kind }: { kind: WorksheetKind }): ReactElement {
  const [store] = useState(() => stored("tab", `worksheet.${kind}`, newWork()));
  const { seed } = useStored(store);
  const query = useQuery({
    ...queryFor("GET /resources/worksheets/:kind", { params: { kind }, query: { seed } }),
    staleTime: "static",
  });
  return <Loaded query={query}>{(sheet) => <Sheet sheet={sheet} store={store} />}</Loaded>;
}

export function WorksheetPage(): ReactElement {
  const asked = useParams().kind;
  const kind = WORKSHEET_KINDS.find((each) => each === asked);
  if (kind) return <OpenSheet key={kind} kind={kind} />;
  return (
    <NoticePage title={words.gone}>
      <ButtonLink to={paths.resources}>{messages.all}</ButtonLink>
    </NoticePage>
  );
}
