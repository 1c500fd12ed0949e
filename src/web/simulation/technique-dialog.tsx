import { Lightbulb } from "lucide-react";
import { useMemo, type ReactElement } from "react";
import { findStep, type Step } from "#domain/catalogue";
import { hiddenValues } from "#domain/instruments";
import { seededRandom } from "#domain/random";
import { AIDS, RIGHT_WAY } from "#domain/simulation";
import { InstrumentView } from "#web/instruments";
import { Button, Dialog, Stack } from "#web/ui";
import { HardWords } from "#web/words";
import type { Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import styles from "./tiles.module.css";
import { isHintShown, type Play } from "./use-attempt.ts";

function Ways({
  ways,
  place,
  play,
}: {
  ways: NonNullable<Step["ways"]>;
  place: number;
  play: Play;
}): ReactElement {
  const options = seededRandom(play.attempt.seed + place).shuffle([
    { id: RIGHT_WAY, text: ways.right },
    ...ways.wrong,
  ]);
  const isHinted = isHintShown(play);
  return (
    <Stack gap={2} role="group" aria-label={ways.question}>
      <strong>{ways.question}</strong>
      {options.map(({ id, text }) => (
        <button
          key={id}
          type="button"
          className={styles.action}
          data-hinted={isHinted && id === RIGHT_WAY}
          aria-description={isHinted && id === RIGHT_WAY ? messages.hint : undefined}
          onClick={() => play.act({ type: "choose", wayId: id })}
        >
          {isHinted && id === RIGHT_WAY && <Lightbulb />}
          {text}
        </button>
      ))}
      <HardWords>{options.map(({ text }) => text).join(" ")}</HardWords>
    </Stack>
  );
}

/** Open for as long as a step waits for its way or its instrument. */
export function TechniqueDialog({
  lesson,
  play,
}: {
  lesson: Lesson;
  play: Play;
}): ReactElement | null {
  const { skill, client } = lesson;
  const { open, seed, peak } = play.state;
  const hidden = useMemo(() => hiddenValues(seed), [seed]);
  const step = open && findStep(skill, open.stepId);
  if (!step) return null;
  const { ways, instrument } = step;
  return (
    <Dialog key={open.awaits} title={step.name} onClose={() => play.act({ type: "cancel" })}>
      {open.awaits === "way" && ways && (
        <Ways ways={ways} place={skill.steps.indexOf(step)} play={play} />
      )}
      {open.awaits === "use" && instrument && (
        <InstrumentView
          {...{ instrument, skill, client, hidden, peak }}
          isGuided={isHintShown(play)}
          onDone={(use) => play.act({ type: "use", use })}
        />
      )}
      {AIDS[play.attempt.difficulty].hints === "on-request" && !isHintShown(play) && (
        <Button
          variant="quiet"
          size="small"
          icon={Lightbulb}
          onClick={() => play.act({ type: "hint" })}
        >
          {messages.hint}
        </Button>
      )}
    </Dialog>
  );
}
