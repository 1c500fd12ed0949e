import { ArrowLeft, Gauge, Timer } from "lucide-react";
import type { ReactElement } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { Group } from "#domain/catalogue";
import { useCatalogue, type CatalogueReply } from "#web/catalogue";
import { linkTo, paths } from "#web/platform";
import { progressOf, SkillTile, useProgressSummary } from "#web/progress";
import { useSession } from "#web/session";
import { Simulation } from "#web/simulation";
import {
  Badge,
  ButtonLink,
  ChoiceList,
  Grid,
  ItemArt,
  Loaded,
  Page,
  PageHeading,
  Row,
  Stack,
} from "#web/ui";
import { messages } from "./messages.ts";

function BackButton({ to, label }: { to: string; label: string }): ReactElement {
  return (
    <ButtonLink to={to} variant="secondary" size="small" icon={ArrowLeft}>
      {label}
    </ButtonLink>
  );
}

function CategoryList({ catalogue }: { catalogue: CatalogueReply }): ReactElement {
  const navigate = useNavigate();
  const choices = catalogue.hubCategories.map(({ id, title, description }) => {
    const skills = catalogue.skills.filter(({ hubCategory }) => hubCategory === id);
    const picture = <ItemArt kind="skills" id={skills[0]?.id ?? ""} />;
    const badge = <Badge tone="brand">{messages.lessonCount(skills.length)}</Badge>;
    return { value: id, title, description, picture, badge };
  });
  return <ChoiceList choices={choices} onChoose={(id) => void navigate(linkTo.hub(id))} />;
}

function Lessons({
  catalogue,
  category,
}: {
  catalogue: CatalogueReply;
  category: Group;
}): ReactElement {
  const { data: summary } = useProgressSummary();
  const skills = catalogue.skills.filter(({ hubCategory }) => hubCategory === category.id);
  return (
    <Stack as="section">
      <h2>{category.title}</h2>
      <Grid as="ul">
        {skills.map((skill) => (
          <SkillTile
            key={skill.id}
            skill={skill}
            progress={progressOf(summary, skill.id)}
            simulation={{ to: linkTo.hub(category.id, skill.id), label: messages.simulation }}
          />
        ))}
      </Grid>
    </Stack>
  );
}

export function HubPage(): ReactElement {
  const [search] = useSearchParams();
  const { user } = useSession();
  const catalogueQuery = useCatalogue();
  const categoryId = search.get("category") ?? "";
  const category = catalogueQuery.data?.hubCategories.find(({ id }) => id === categoryId);
  const skillId = search.get("skillId");
  if (skillId)
    return <Simulation key={skillId} skillId={skillId} hubPath={linkTo.hub(categoryId)} />;

  return (
    <Page title={messages.title} width={category ? "wide" : "reading"}>
      <PageHeading title={messages.title} intro={category ? undefined : messages.intro} />
      <Loaded query={catalogueQuery}>
        {(catalogue) =>
          category ? (
            <Lessons catalogue={catalogue} category={category} />
          ) : (
            <CategoryList catalogue={catalogue} />
          )
        }
      </Loaded>
      <Row>
        {!category && (
          <ButtonLink to={paths.mockTest} size="small" icon={Timer}>
            {messages.mockTest}
          </ButtonLink>
        )}
        {!category && (
          <ButtonLink to={paths.drills} variant="soft" size="small" icon={Gauge}>
            {messages.drills}
          </ButtonLink>
        )}
        {category && <BackButton to={paths.hub} label={messages.backToCategories} />}
        {user && <BackButton to={paths.home} label={messages.backHome} />}
      </Row>
    </Page>
  );
}
