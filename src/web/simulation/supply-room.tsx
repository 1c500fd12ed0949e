import { useDroppable } from "@dnd-kit/core";
import { useState, type ReactElement } from "react";
import type { Supply } from "#domain/catalogue";
import { AIDS, missingSupplies, mixUpReason } from "#domain/simulation";
import { stored } from "#web/platform";
import { Badge, Bullets, Button, Disclosure, ItemArt, Note } from "#web/ui";
import { Cabinets } from "./cabinets.tsx";
import { Coach, Remark } from "./coach.tsx";
import { Dragging } from "./dragging.tsx";
import { FloatingPanel } from "./floating-panel.tsx";
import { supplyOf, type Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import styles from "./room.module.css";
import { TaskList } from "./task-list.tsx";
import type { Play } from "./use-attempt.ts";
import { useHint } from "./use-hint.ts";

const words = messages.supplyRoom;
const hasSeenTips = stored("device", "hasSeenTips", false);

interface RoomProps {
  lesson: Lesson;
  play: Play;
}

function Cart({ lesson, play }: RoomProps): ReactElement {
  const { setNodeRef, isOver } = useDroppable({ id: "cart" });
  const { found } = play.state;
  const count = (
    <Badge tone="brand">{words.count(found.length, lesson.skill.supplies.length)}</Badge>
  );
  return (
    <div className={styles.cartPlace} data-pinned>
      <FloatingPanel kind="cart" title={words.cart} badge={count}>
        <div ref={setNodeRef} className={styles.cart} data-over={isOver}>
          {found.length === 0 && <Note>{words.empty}</Note>}
          {found.map((id) => (
            <span key={id} role="img" aria-label={supplyOf(lesson, id).name}>
              <ItemArt kind="supplies" id={id} size={40} />
            </span>
          ))}
        </div>
      </FloatingPanel>
    </div>
  );
}

function LatestPick({ lesson, play }: RoomProps): ReactElement | null {
  const { outcome } = play.state;
  if (lesson.skill.supplies.length === 0) return <Remark tone="neutral">{words.noneNeeded}</Remark>;
  if (outcome?.type !== "collected" && outcome?.type !== "not-needed") return null;
  const supply = supplyOf(lesson, outcome.supplyId);
  return outcome.type === "collected" ? (
    <Remark tone="good">{words.collected(supply.name)}</Remark>
  ) : (
    <Remark tone="bad">{mixUpReason(lesson.skill, supply) ?? words.notNeeded(supply.name)}</Remark>
  );
}

export function SupplyRoom({ lesson, play }: RoomProps): ReactElement {
  const { skill, cabinets } = lesson;
  const [areTipsOpen] = useState(() => !hasSeenTips.get());
  const missing = missingSupplies(skill, play.state);
  const hint = useHint(
    play,
    missing.map((id) => supplyOf(lesson, id)),
  );
  const hasChecklist = skill.supplies.length > 0 && AIDS[play.attempt.difficulty].hasChecklist;
  const items = skill.supplies.map((id) => ({
    id,
    label: supplyOf(lesson, id).name,
    isDone: !missing.includes(id),
  }));
  const whereIs = ({ name, cabinet }: Supply): string =>
    words.find(name, cabinets.find(({ id }) => id === cabinet)?.title);

  function proceed(): void {
    hasSeenTips.set(true);
    play.act({ type: "proceed" });
  }

  return (
    <Dragging onDrop={(supplyId) => play.act({ type: "collect", supplyId })}>
      <h2 className="sr-only">{words.title}</h2>
      <div className={styles.supplyRoom}>
        <div className={styles.tips}>
          <Disclosure summary={words.tips} open={areTipsOpen}>
            <Bullets items={words.tipList} />
          </Disclosure>
        </div>
        {skill.supplies.length > 0 && <Cart lesson={lesson} play={play} />}
        <Cabinets lesson={lesson} play={play} hinted={hint.shown} />
        {hasChecklist && (
          <div className={styles.checklist}>
            <FloatingPanel kind="checklist" title={words.checklist}>
              <TaskList items={items} onPoint={hint.point} />
            </FloatingPanel>
          </div>
        )}
        <Coach
          play={play}
          hint={hint.subject && whereIs(hint.subject)}
          exit={
            missing.length === 0 && (
              <Button size="large" onClick={proceed}>
                {words.proceed}
              </Button>
            )
          }
        >
          <LatestPick lesson={lesson} play={play} />
        </Coach>
      </div>
    </Dragging>
  );
}
