import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useCatalogue, type CatalogueReply } from "#web/catalogue";
import { linkTo, paths } from "#web/platform";
import { useSession } from "#web/session";
import {
  Badge,
  Bullets,
  ButtonLink,
  Card,
  ItemArt,
  Loaded,
  Page,
  PageHeading,
  Stack,
} from "#web/ui";
import { messages } from "./messages.ts";
import { NoSuchSkill, Simulation } from "./simulation.tsx";

const words = messages.intro;

interface IntroProps {
  catalogue: CatalogueReply;
  name: string;
  hubPath: string;
}

function Intro({ catalogue, name, hubPath }: IntroProps): ReactElement {
  const wanted = name.trim().toLowerCase();
  const skill = catalogue.skills.find(({ id, title, shortTitle }) =>
    [id, title, shortTitle].some((known) => known.toLowerCase() === wanted),
  );
  if (!skill) {
    return (
      <Page title={name} width="reading">
        <Card>
          <Badge tone="brand">{words.general}</Badge>
          <PageHeading title={name} intro={words.unknown} />
          <ButtonLink to={hubPath}>{messages.backToHub}</ButtonLink>
        </Card>
      </Page>
    );
  }
  const category = catalogue.hubCategories.find(({ id }) => id === skill.hubCategory);
  return (
    <Page title={skill.title} width="reading">
      <Card>
        <ItemArt kind="skills" id={skill.id} size={80} />
        <Badge tone="brand">{category?.title ?? words.general}</Badge>
        <PageHeading title={skill.title} intro={skill.description} />
        <ButtonLink to={linkTo.simulation(skill.id)} size="large">
          {words.enter}
        </ButtonLink>
        <Stack as="section" gap={2}>
          <h2>{words.features}</h2>
          <Bullets items={words.featureList(skill.stepCount)} />
        </Stack>
        <Stack as="section" gap={2}>
          <h2>{words.benefits}</h2>
          <Bullets items={words.benefitList} />
        </Stack>
      </Card>
    </Page>
  );
}

export function SimulationPage(): ReactElement {
  const [search] = useSearchParams();
  const hubPath = useSession().user ? paths.home : paths.hub;
  const catalogue = useCatalogue();
  const skillId = search.get("skillId");
  const name = search.get("skill");
  if (skillId) return <Simulation key={skillId} skillId={skillId} hubPath={hubPath} />;
  if (!name) return <NoSuchSkill title={messages.noSkill} hubPath={hubPath} />;
  return (
    <Loaded query={catalogue}>
      {(data) => <Intro catalogue={data} name={name} hubPath={hubPath} />}
    </Loaded>
  );
}
