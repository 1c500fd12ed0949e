import { Pause, Play, SkipBack, SkipForward, Volume2, VolumeOff } from "lucide-react";
import { useMemo, type ReactElement } from "react";
import type { Supply } from "#domain/catalogue";
import { demonstration, type Shot } from "#domain/simulation";
import type { SkillReply } from "#web/catalogue";
import { StepKind } from "#web/debrief";
import { SCENES, ScenePicture } from "#web/scene";
import { Bullets, Button, IconButton, Note, Row, Stack } from "#web/ui";
import { Glossed, glossed } from "#web/words";
import styles from "./demonstration.module.css";
import { messages } from "./messages.ts";
import { usePlayer } from "./use-player.ts";

const detailsOf = ({ step, reading }: Shot): string[] => [
  ...step.checks.map((check) => `${check}.`),
  ...(reading ? [messages.wrote(reading)] : []),
];

export function Player({
  skill,
  client,
  supplies,
}: SkillReply & { supplies: readonly Supply[] }): ReactElement {
  const { shots } = useMemo(() => demonstration(skill), [skill]);
  const needed = supplies.filter(({ id }) => skill.supplies.includes(id)).map(({ name }) => name);
  const opening = [messages.supplies(needed), ...skill.rules];
  const player = usePlayer([
    [client.situation, ...opening].join(" "),
    ...shots.map((shot) => [shot.step.does, ...detailsOf(shot)].join(" ")),
  ]);
  const { at, isPlaying, isNarrated, goTo } = player;
  const shot = shots[at - 1];
  const playLabel = at === shots.length ? messages.again : messages.play;

  return (
    <div className={styles.player}>
      <Stack gap={2}>
        <ScenePicture
          stage={SCENES[skill.id]?.(shot?.done ?? [], client.id)}
          label={messages.picture(skill.patientRoomTitle, shot?.step.name)}
        />
        <input
          type="range"
          className={styles.position}
          aria-label={messages.position}
          aria-valuetext={shot ? messages.step(at, shots.length) : messages.start}
          max={shots.length}
          value={at}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <div className={styles.controls} role="group" aria-label={messages.controls}>
          <IconButton
            variant="soft"
            icon={SkipBack}
            label={messages.previous}
            onClick={() => goTo(at - 1)}
          />
          <Button icon={isPlaying ? Pause : Play} onClick={player.toggle}>
            {isPlaying ? messages.pause : playLabel}
          </Button>
          <IconButton
            variant="soft"
            icon={SkipForward}
            label={messages.next}
            onClick={() => goTo(at + 1)}
          />
          <IconButton
            icon={isNarrated ? Volume2 : VolumeOff}
            label={messages.narration}
            aria-pressed={isNarrated}
            onClick={player.toggleNarration}
          />
        </div>
        {player.voiceError && <Note>{player.voiceError}</Note>}
      </Stack>
      <Stack
        gap={2}
        className={styles.caption}
        aria-live={isPlaying && isNarrated ? "off" : "polite"}
      >
        <Row gap={2}>
          <Note>{shot ? messages.step(at, shots.length) : messages.start}</Note>
          {shot && <StepKind step={shot.step} />}
        </Row>
        <h2>
          <Glossed>{shot ? shot.step.does : client.situation}</Glossed>
        </h2>
        <Bullets items={(shot ? detailsOf(shot) : opening).map(glossed)} />
        {shot && (
          <Note>
            <strong>{messages.why}</strong> <Glossed>{shot.step.why}</Glossed>
          </Note>
        )}
      </Stack>
    </div>
  );
}
