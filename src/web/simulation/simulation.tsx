import { CirclePlay } from "lucide-react";
import { useLayoutEffect, useState, type ReactElement } from "react";
import { useSearchParams } from "react-router";
import {
  AIDS,
  SIMULATION_DIFFICULTIES,
  verdictOf,
  type SimulationDifficulty,
} from "#domain/simulation";
import { ClientCard, SkillHeading, useCatalogue, useSkill } from "#web/catalogue";
import { hasStatus, linkTo, useWithoutHelp } from "#web/platform";
import { useSession } from "#web/session";
import {
  Badge,
  Button,
  ButtonLink,
  ChoiceList,
  ConfirmDialog,
  Loaded,
  NoticePage,
  Page,
  Row,
  Stack,
  type Choice,
} from "#web/ui";
import { Completion } from "./completion.tsx";
import { FocusResult } from "./focus-result.tsx";
import { FullscreenButton } from "./fullscreen-button.tsx";
import type { Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import { PatientRoom } from "./patient-room.tsx";
import styles from "./room.module.css";
import { SupplyRoom } from "./supply-room.tsx";
import { useAttempt, type Play } from "./use-attempt.ts";

/** The level that her plan asks for comes first. */
function choicesWith(planned: string | null): Choice<SimulationDifficulty>[] {
  const badge = <Badge tone="brand">{messages.inPlan}</Badge>;
  return SIMULATION_DIFFICULTIES.toSorted(
    (a, b) => Number(b === planned) - Number(a === planned),
  ).map((value) => ({ value, ...messages.difficulties[value], badge: value === planned && badge }));
}

export function NoSuchSkill({ title, hubPath }: { title: string; hubPath: string }): ReactElement {
  return (
    <NoticePage title={title} text={messages.noSkillText}>
      <ButtonLink to={hubPath}>{messages.backToHub}</ButtonLink>
    </NoticePage>
  );
}

function Rooms({ lesson, play }: { lesson: Lesson; play: Play }): ReactElement {
  const [isEnding, setIsEnding] = useState(false);
  const { phase } = play.state;
  const Room = phase === "GATHERING_SUPPLIES" ? SupplyRoom : PatientRoom;
  useWithoutHelp(AIDS[play.attempt.difficulty].hints === "none");
  // Before the room brings its first hint into view.
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [phase]);

  const buttons = (
    <Row gap={1} className={styles.buttons}>
      <FullscreenButton />
      <Button
        variant="secondary"
        size="small"
        aria-label={messages.end}
        onClick={() => setIsEnding(true)}
      >
        {messages.endShort}
      </Button>
    </Row>
  );
  return (
    <Page title={lesson.skill.title}>
      <SkillHeading
        skill={lesson.skill}
        detail={messages.detail(
          phase === "GATHERING_SUPPLIES" ? messages.supplyRoom.title : lesson.client.name,
          messages.difficulties[play.attempt.difficulty].title,
        )}
        action={buttons}
      />
      <Room lesson={lesson} play={play} />
      {isEnding && (
        <ConfirmDialog
          title={messages.endTitle}
          confirmLabel={messages.end}
          onConfirm={() => play.act({ type: "end" })}
          onClose={() => setIsEnding(false)}
        >
          {messages.endText}
        </ConfirmDialog>
      )}
    </Page>
  );
}

function Phases({ lesson, hubPath }: { lesson: Lesson; hubPath: string }): ReactElement {
  const { skill, client } = lesson;
  const { play, start, discard } = useAttempt(skill);
  const { user } = useSession();
  const [search, setSearch] = useSearchParams();
  const asked = search.get("steps")?.split(",") ?? [];
  const focus = skill.steps.filter(({ id }) => asked.includes(id));

  function choose(difficulty: SimulationDifficulty): void {
    start(difficulty, focus.length > 0 ? focus.map(({ id }) => id) : undefined);
    if (search.has("steps"))
      setSearch(
        [...search].filter(([name]) => name !== "steps"),
        { replace: true },
      );
  }

  if (play?.state.phase === "SCENARIO_COMPLETE") {
    const verdict = verdictOf(skill, play.state);
    const practice = (stepIds: string[]): void => start(play.attempt.difficulty, stepIds);
    return play.state.given.length > 0 ? (
      <FocusResult skill={skill} verdict={verdict} onPractice={practice} onWholeSkill={discard} />
    ) : (
      <Completion {...{ skill, play, verdict, hubPath }} onPractice={practice} onAgain={discard} />
    );
  }
  if (play) return <Rooms lesson={lesson} play={play} />;
  return (
    <Page title={skill.title} width="reading">
      <SkillHeading
        skill={skill}
        detail={focus.length > 0 ? messages.focusOn(focus.length) : messages.title}
      />
      <ClientCard client={client} />
      <Stack as="section" gap={3}>
        <h2>{messages.chooseDifficulty}</h2>
        <ChoiceList choices={choicesWith(search.get("level"))} onChoose={choose} />
      </Stack>
      {user && (
        <ButtonLink to={linkTo.demonstration(skill.id)} variant="soft" icon={CirclePlay}>
          {messages.watch}
        </ButtonLink>
      )}
      <ButtonLink to={hubPath} variant="quiet">
        {messages.backToHub}
      </ButtonLink>
    </Page>
  );
}

export function Simulation({
  skillId,
  hubPath,
}: {
  skillId: string;
  hubPath: string;
}): ReactElement {
  const skillQuery = useSkill(skillId);
  const catalogueQuery = useCatalogue();
  if (hasStatus(skillQuery.error, 400, 404)) {
    return <NoSuchSkill title={messages.invalidSkill(skillId)} hubPath={hubPath} />;
  }
  return (
    <Loaded query={catalogueQuery}>
      {({ cabinets, supplies }) => (
        <Loaded query={skillQuery}>
          {(reply) => <Phases lesson={{ ...reply, cabinets, supplies }} hubPath={hubPath} />}
        </Loaded>
      )}
    </Loaded>
  );
}
