import { Lightbulb } from "lucide-react";
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from "react";
import { AIDS } from "#domain/simulation";
import { Button } from "#web/ui";
import { Glossed } from "#web/words";
import { messages } from "./messages.ts";
import styles from "./room.module.css";
import { isHintShown, type Play } from "./use-attempt.ts";

interface CoachProps {
  play: Play;
  /** What to do next. Left out when nothing is left in this room. */
  hint: string | undefined;
  /** The way out of the room. */
  exit: ReactNode;
  /** What came of the latest move. */
  children: ReactNode;
}

/** Stays at the foot of the screen, so that feedback is in view wherever she has scrolled. */
export function Coach({ play, hint, exit, children }: CoachProps): ReactElement {
  const isShown = hint !== undefined && isHintShown(play);
  // A mistake's reason says what to do, and a phone has no room for both.
  const isWritten = isShown && play.state.outcome?.type !== "wrong";
  const canAsk =
    hint !== undefined && !isShown && AIDS[play.attempt.difficulty].hints === "on-request";
  const panel = useRef<HTMLDivElement>(null);
  // Whatever is scrolled into view must stop between what is pinned at the top and this panel.
  // An observer measures after layout. Measuring at each render would force a second one.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const pinned = document.querySelector<HTMLElement>("[data-pinned]");
    const observer = new ResizeObserver(() => {
      const top =
        pinned && getComputedStyle(pinned).position === "sticky" ? pinned.offsetHeight : 0;
      style.scrollPaddingBlock = `${top + 8}px ${(panel.current?.offsetHeight ?? 0) + 16}px`;
    });
    for (const box of [pinned, panel.current]) if (box) observer.observe(box);
    return () => {
      observer.disconnect();
      style.removeProperty("scroll-padding-block");
    };
  }, []);

  return (
    <div ref={panel} className={styles.coach}>
      <div className={styles.remarks} aria-live="polite">
        {children}
        {isWritten && (
          <p className={styles.hint}>
            <Lightbulb />
            <span>
              <strong>{messages.hintTitle}</strong> <Glossed>{hint}</Glossed>
            </span>
          </p>
        )}
      </div>
      {canAsk && (
        <Button
          variant="soft"
          size="small"
          icon={Lightbulb}
          onClick={() => play.act({ type: "hint" })}
        >
          {messages.hint}
        </Button>
      )}
      {exit}
    </div>
  );
}

interface RemarkProps {
  tone: "good" | "bad" | "neutral";
  action?: ReactNode;
  children: ReactNode;
}

export function Remark({ tone, action, children }: RemarkProps): ReactElement {
  return (
    <div className={styles.remark} data-tone={tone}>
      <p>{children}</p>
      {action && <div className={styles.remarkActions}>{action}</div>}
    </div>
  );
}
