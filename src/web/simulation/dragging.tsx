import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDndContext,
  useDraggable,
  useSensor,
  useSensors,
  type Announcements,
} from "@dnd-kit/core";
import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Supply } from "#domain/catalogue";
import { ItemArt } from "#web/ui";
import { messages } from "./messages.ts";
import styles from "./tiles.module.css";

const announcements: Announcements = {
  onDragStart: () => messages.drag.picked,
  onDragOver: () => undefined,
  onDragEnd: ({ over }) => (over ? messages.drag.dropped : messages.drag.putBack),
  onDragCancel: () => messages.drag.putBack,
};

const BY_MOUSE = { activationConstraint: { distance: 6 } };
/** A finger must rest first, so that a swipe across a shelf still scrolls. */
const BY_TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

function Carried(): ReactElement | null {
  const { active } = useDndContext();
  if (!active) return null;
  return (
    <div data-carried>
      <ItemArt kind="supplies" id={String(active.id)} size={72} />
    </div>
  );
}

interface DraggingProps {
  onDrop: (supplyId: string, targetId: string) => void;
  children: ReactNode;
}

/** Dragging is an extra: every supply and target is also a button, for taps and the keyboard. */
export function Dragging({ onDrop, children }: DraggingProps): ReactElement {
  const sensors = useSensors(useSensor(MouseSensor, BY_MOUSE), useSensor(TouchSensor, BY_TOUCH));
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={{ announcements }}
      // The targets are pinned in view, and a finger near the top would scroll the page away.
      autoScroll={false}
      onDragEnd={({ active, over }) => over && onDrop(String(active.id), String(over.id))}
    >
      {children}
      <DragOverlay dropAnimation={null}>
        <Carried />
      </DragOverlay>
    </DndContext>
  );
}

interface SupplyButtonProps {
  supply: Supply;
  /** In the cart, or in her hand. */
  isTaken: boolean;
  isHinted: boolean;
  onClick: () => void;
}

export function SupplyButton({
  supply,
  isTaken,
  isHinted,
  onClick,
}: SupplyButtonProps): ReactElement {
  const { setNodeRef, listeners } = useDraggable({ id: supply.id });
  return (
    <button
      ref={setNodeRef}
      type="button"
      className={styles.tile}
      aria-pressed={isTaken}
      data-supply={supply.id}
      data-hinted={isHinted}
      onClick={onClick}
      {...listeners}
    >
      <ItemArt kind="supplies" id={supply.id} size={48} />
      {supply.name}
      {isTaken && <Check className={styles.tick} />}
    </button>
  );
}
