import { useState, type ReactElement } from "react";
import type { Supply } from "#domain/catalogue";
import { CabinetArt } from "#web/ui";
import styles from "./cabinets.module.css";
import { SupplyButton } from "./dragging.tsx";
import type { Lesson } from "./lesson.ts";
import { messages } from "./messages.ts";
import type { Play } from "./use-attempt.ts";
import { useInView } from "./use-in-view.ts";

const words = messages.supplyRoom;

interface CabinetsProps {
  lesson: Lesson;
  play: Play;
  hinted: Supply | undefined;
}

/** The supply room's wall: four cabinets, the shelves of the open one, and the sink. */
export function Cabinets({
  lesson: { cabinets, supplies },
  play,
  hinted,
}: CabinetsProps): ReactElement {
  const [openId, setOpenId] = useState<string>();
  const open = cabinets.find(({ id }) => id === openId);

  // At first she sees the top of the room, unless the hint would then cover what it points to.
  const isBelowCabinets = hinted?.cabinet === null;
  useInView(
    isBelowCabinets || openId || play.state.found.length > 0 ? "[data-hinted='true']" : undefined,
    `${openId ?? ""}/${hinted?.id ?? ""}`,
  );

  const suppliesIn = (cabinetId: string | null): ReactElement[] =>
    supplies
      .filter(({ cabinet }) => cabinet === cabinetId)
      .map((supply) => (
        <SupplyButton
          key={supply.id}
          supply={supply}
          isTaken={play.state.found.includes(supply.id)}
          isHinted={supply === hinted}
          onClick={() => play.act({ type: "collect", supplyId: supply.id })}
        />
      ));

  return (
    <div className={styles.room}>
      <div className={styles.wall}>
        {cabinets.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            className={styles.cabinet}
            aria-expanded={id === openId}
            data-hinted={id === hinted?.cabinet && id !== openId}
            onClick={() => setOpenId(id)}
          >
            <CabinetArt id={id} isOpen={id === openId} />
            {title}
          </button>
        ))}
      </div>
      {open && (
        <section key={open.id} className={styles.shelves} aria-label={open.title}>
          {suppliesIn(open.id)}
        </section>
      )}
      <section className={styles.counter} aria-label={words.inTheRoom}>
        {suppliesIn(null)}
      </section>
    </div>
  );
}
