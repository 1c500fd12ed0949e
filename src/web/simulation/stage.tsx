import { useDroppable } from "@dnd-kit/core";
import { useDeferredValue, useMemo, type ReactElement } from "react";
import { SCENE_SIZE, ScenePicture, SCENES, type Point } from "#web/scene";
import { ItemArt } from "#web/ui";
import { zoneName, type Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import styles from "./stage.module.css";

const { width, height } = SCENE_SIZE;

interface SpotProps {
  zoneId: string;
  name: string;
  at: Point;
  /** She is holding a supply. */
  isWaiting: boolean;
  isHinted: boolean;
  onClick: () => void;
  children?: ReactElement | false;
}

function Spot({
  zoneId,
  name,
  at,
  isWaiting,
  isHinted,
  onClick,
  children,
}: SpotProps): ReactElement {
  const { setNodeRef, isOver, active } = useDroppable({ id: zoneId });
  return (
    <button
      ref={setNodeRef}
      type="button"
      className={styles.spot}
      style={{ left: `${(100 * at.x) / width}%`, top: `${(100 * at.y) / height}%` }}
      data-over={isOver}
      data-waiting={isWaiting || active !== null}
      data-hinted={isHinted}
      data-edge={at.x < 50 ? "left" : at.x > width - 50 ? "right" : undefined}
      onClick={onClick}
    >
      {children}
      <span className={styles.label}>{name}</span>
    </button>
  );
}

/** For a skill that has no scene yet. */
const inRows = (place: number): Point => ({
  x: 56 + (place % 4) * 96,
  y: 80 + Math.floor(place / 4) * 90,
});

interface StageProps {
  lesson: Lesson;
  done: readonly string[];
  isWaiting: boolean;
  hintedZoneId: string | undefined;
  onChoose: (zoneId: string) => void;
}

/** The room as her steps have left it, with a button on each place where a supply can go. */
export function Stage({
  lesson,
  done,
  isWaiting,
  hintedZoneId,
  onChoose,
}: StageProps): ReactElement {
  const { skill, client } = lesson;
  // Most moves leave the room as it is. After the others, the words need not wait for the drawing.
  const drawn = useDeferredValue(done.join(" "));
  const stage = useMemo(
    () => SCENES[skill.id]?.(drawn.split(" ").filter(Boolean), client.id),
    [skill, drawn, client],
  );
  const latest = skill.steps.find(({ id }) => id === done.at(-1));
  return (
    <div className={styles.stage} data-pinned>
      <div className={styles.frame}>
        <ScenePicture
          stage={stage}
          label={messages.patientRoom.picture(skill.patientRoomTitle, latest?.name)}
        />
        <div role="group" aria-label={messages.patientRoom.places}>
          {skill.dropZones.map((zone, place) => (
            <Spot
              key={zone.id}
              zoneId={zone.id}
              name={zoneName(lesson, zone.id)}
              at={stage?.spots[zone.id] ?? inRows(place)}
              isWaiting={isWaiting}
              isHinted={zone.id === hintedZoneId}
              onClick={() => onChoose(zone.id)}
            >
              {!stage?.spots[zone.id] && (
                <ItemArt kind="zones" id={zone.id} size={44} fallback={zone.emoji} />
              )}
            </Spot>
          ))}
        </div>
      </div>
    </div>
  );
}
