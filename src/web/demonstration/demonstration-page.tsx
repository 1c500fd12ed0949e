import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useParams } from "react-router";
import type { Skill } from "#domain/catalogue";
import { checklistOf } from "#domain/knowledge";
import { SkillHeading, useCatalogue, useSkill } from "#web/catalogue";
import { LearnMore } from "#web/knowledge";
import { download, hasStatus, linkTo, paths, queryFor } from "#web/platform";
import {
  BackLink,
  ButtonLink,
  DownloadButton,
  LinkList,
  Loaded,
  Note,
  NoticePage,
  Page,
  Row,
  Stack,
} from "#web/ui";
import { messages } from "./messages.ts";
import { Player } from "./player.tsx";

function OutsideVideos({ skill }: { skill: Skill }): ReactElement {
  const video = useQuery({ ...queryFor("GET /resources"), staleTime: "static" }).data?.videos[
    skill.id
  ];
  const search = new URLSearchParams({ search_query: messages.search.words(skill.title) });
  return (
    <Stack as="section" gap={3}>
      <h2>{messages.outside}</h2>
      <LinkList
        links={[
          ...(video ? [{ to: video, ...messages.video }] : []),
          { to: `https://www.youtube.com/results?${search.toString()}`, ...messages.search },
        ]}
      />
      <Note>{messages.outsideNote}</Note>
    </Stack>
  );
}

export function DemonstrationPage(): ReactElement {
  const { skillId = "" } = useParams();
  const query = useSkill(skillId);
  const catalogue = useCatalogue();
  if (hasStatus(query.error, 400, 404)) {
    return (
      <NoticePage title={messages.gone}>
        <ButtonLink to={paths.demonstrations}>{messages.all}</ButtonLink>
      </NoticePage>
    );
  }
  return (
    <Loaded query={catalogue}>
      {({ supplies }) => (
        <Loaded query={query}>
          {({ skill, client }) => (
            <Page title={skill.title}>
              <BackLink to={paths.demonstrations}>{messages.all}</BackLink>
              <SkillHeading skill={skill} detail={messages.detail} />
              <Player key={skill.id} {...{ skill, client, supplies }} />
              <Row>
                <ButtonLink to={linkTo.simulation(skill.id)}>{messages.practice}</ButtonLink>
                <LearnMore documentId={checklistOf(skill).documentId} label={messages.allSteps} />
                <DownloadButton
                  size="small"
                  save={() =>
                    download("GET /resources/pdf/checklists/:id", { params: { id: skill.id } })
                  }
                >
                  {messages.checklist}
                </DownloadButton>
              </Row>
              <OutsideVideos skill={skill} />
            </Page>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
