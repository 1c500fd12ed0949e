import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import type { StateExam } from "#domain/resources";
import { useToday } from "#web/plan";
import { useStates, VendorNotes } from "#web/states";
import { Banner, Card, Facts, LinkList, Loaded, Note, Select, Stack } from "#web/ui";
import { messages } from "./messages.ts";
import { ResourcePage } from "./resource-page.tsx";
import styles from "./resources.module.css";

const words = messages.states;

function StateFacts({ state }: { state: StateExam }): ReactElement {
  const { name, trainingHours, clinicalHours, asOf, vendor, vendorEvidence, registryUrl, sources } =
    state;
  return (
    <Card as="section">
      <h2>{name}</h2>
      <Facts
        items={{
          [words.training]: trainingHours ?? words.unconfirmed,
          [words.clinical]: clinicalHours ?? words.unconfirmed,
          ...(asOf && { [words.dated]: asOf === "undated" ? words.undated : asOf }),
          [words.vendor]: vendor ?? words.unconfirmed,
          ...(vendorEvidence && { [words.evidence]: words.evidences[vendorEvidence] }),
          ...(!registryUrl && { [words.registry]: words.unconfirmed }),
        }}
      />
      <Banner tone="warn">{words.warning}</Banner>
      {registryUrl && (
        <LinkList
          links={[
            { to: registryUrl, title: words.open(name), description: new URL(registryUrl).host },
          ]}
        />
      )}
      <h3>{words.exam}</h3>
      <VendorNotes state={state} />
      <h3>{words.sources}</h3>
      <Stack as="ul" gap={3} className={styles.sources}>
        {sources.map((url) => (
          <li key={url}>
            <a href={url} target="_blank" rel="noreferrer">
              {url.replace(/^https?:\/\/(www\.)?/, "")}
            </a>
          </li>
        ))}
      </Stack>
    </Card>
  );
}

export function StatesPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const hers = useToday().data?.goal.state;
  const code = search.get("state") ?? hers ?? "";
  return (
    <ResourcePage {...words} width="reading">
      <Loaded query={useStates()}>
        {({ states }) => {
          const state = states.find((each) => each.code === code);
          return (
            <>
              <Select
                label={words.choose}
                value={code}
                options={[
                  { value: "", label: words.none },
                  ...states.map((each) => ({ value: each.code, label: each.name })),
                ]}
                onChange={(chosen) =>
                  setSearch({ state: chosen }, { replace: true, preventScrollReset: true })
                }
              />
              {state && <StateFacts state={state} />}
            </>
          );
        }}
      </Loaded>
      <Note>{words.federal}</Note>
    </ResourcePage>
  );
}
