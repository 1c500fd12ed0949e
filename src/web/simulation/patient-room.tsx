import { useMemo, type ReactElement, type ReactNode } from "react";
import type { Step } from "#domain/catalogue";
import { AIDS, stepsBehind } from "#domain/simulation";
import { StepKind } from "#web/debrief";
import { Badge, Button } from "#web/ui";
import { ActionButtons } from "./action-buttons.tsx";
import { Coach, Remark } from "./coach.tsx";
import { Dragging, SupplyButton } from "./dragging.tsx";
import { FloatingPanel } from "./floating-panel.tsx";
import { supplyOf, trayOf, zoneName, type Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import styles from "./room.module.css";
import { Stage } from "./stage.tsx";
import { StepFeedback } from "./step-feedback.tsx";
import { TaskList } from "./task-list.tsx";
import { TechniqueDialog } from "./technique-dialog.tsx";
import tiles from "./tiles.module.css";
import type { Play } from "./use-attempt.ts";
import { useHand } from "./use-hand.ts";
import { useHint } from "./use-hint.ts";
import { useInView } from "./use-in-view.ts";

const words = messages.patientRoom;

function hintFor(lesson: Lesson, { does, requiredSupply, dropZone }: Step): string {
  if (requiredSupply === null) return does;
  return words.dropHint(does, supplyOf(lesson, requiredSupply).name, zoneName(lesson, dropZone));
}

function Procedure(props: {
  steps: Step[];
  done: string[];
  onPoint: (id: string) => void;
}): ReactElement {
  const { steps, done, onPoint } = props;
  const items = steps.map((step) => ({
    id: step.id,
    isDone: done.includes(step.id),
    label: (
      <>
        {step.name} <StepKind step={step} />
      </>
    ),
  }));
  return (
    <FloatingPanel
      kind="procedure"
      title={words.steps}
      badge={<Badge tone="brand">{words.progress(done.length, steps.length)}</Badge>}
    >
      <TaskList items={items} onPoint={onPoint} />
    </FloatingPanel>
  );
}

interface PatientRoomProps {
  lesson: Lesson;
  play: Play;
  /** A mock test's own buttons. It never says when nothing is left to do. */
  controls?: ReactNode;
}

export function PatientRoom({ lesson, play, controls }: PatientRoomProps): ReactElement {
  const { skill } = lesson;
  const { state, attempt } = play;
  const done = useMemo(() => stepsBehind(state), [state]);
  const { held, take, putOn } = useHand(play);
  const hint = useHint(
    play,
    skill.steps.filter(({ id }) => !done.includes(id)),
  );
  const tray = trayOf(lesson);
  useInView(
    state.open ? undefined : "[data-panel] [data-hinted='true'], [data-supply][data-hinted='true']",
    attempt.actions.length,
  );

  const exit = !hint.subject && (
    <Button size="large" onClick={() => play.act({ type: "end" })}>
      {words.complete}
    </Button>
  );

  return (
    <Dragging onDrop={(supplyId, zoneId) => play.act({ type: "drop", supplyId, zoneId })}>
      <h2 className="sr-only">{skill.patientRoomTitle}</h2>
      <div className={styles.patientRoom}>
        <Stage
          lesson={lesson}
          done={done}
          isWaiting={Boolean(held)}
          hintedZoneId={hint.shown?.requiredSupply ? hint.shown.dropZone : undefined}
          onChoose={putOn}
        />
        {tray.length > 0 && (
          <section className={styles.tray} aria-label={words.supplies}>
            <div className={tiles.tiles}>
              {tray.map((supply) => (
                <SupplyButton
                  key={supply.id}
                  supply={supply}
                  isTaken={supply.id === held}
                  isHinted={supply.id === hint.shown?.requiredSupply}
                  onClick={() => take(supply.id)}
                />
              ))}
            </div>
          </section>
        )}
        <div className={styles.panels}>
          <FloatingPanel kind="actions" title={words.actions}>
            <ActionButtons skill={skill} play={play} hinted={hint.shown} />
          </FloatingPanel>
          {AIDS[attempt.difficulty].hasChecklist && (
            <Procedure steps={skill.steps} done={done} onPoint={hint.point} />
          )}
        </div>
        <Coach
          play={play}
          hint={hint.subject && hintFor(lesson, hint.subject)}
          exit={controls ?? exit}
        >
          {held === undefined ? (
            <StepFeedback key={attempt.actions.length} lesson={lesson} play={play} />
          ) : (
            <Remark tone="neutral">
              {held ? words.holding(supplyOf(lesson, held).name) : words.pickFirst}
            </Remark>
          )}
        </Coach>
      </div>
      <TechniqueDialog lesson={lesson} play={play} />
    </Dragging>
  );
}
