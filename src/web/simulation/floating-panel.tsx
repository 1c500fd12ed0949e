import { GripHorizontal } from "lucide-react";
import {
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import { clamp } from "#domain/scoring";
import styles from "./floating-panel.module.css";
import { messages } from "./messages.ts";

type Extent = [least: number, usual: number, most: number];

/** In pixels, on a wide screen. */
const SIZES = {
  cart: { width: [140, 240, 300], height: [100, 200, 250] },
  checklist: { width: [125, 150, 400], height: [100, 200, 300] },
  actions: { width: [280, 350, 600], height: [200, 300, 500] },
  procedure: { width: [300, 400, 800], height: [250, 350, 600] },
} satisfies Record<string, { width: Extent; height: Extent }>;

const KEY_STEP = 25;
/** So much of its title bar always stays on the screen. */
const GRIP = 60;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

function moveBy(panel: HTMLElement, x: number, y: number): void {
  const box = panel.getBoundingClientRect();
  const [left = 0, top = 0] = panel.style.translate.split(" ").map((part) => parseFloat(part) || 0);
  const across = clamp(
    x,
    Math.min(0, -box.left),
    Math.max(0, document.documentElement.clientWidth - box.right),
  );
  const down = clamp(y, Math.min(0, -box.top), Math.max(0, innerHeight - GRIP - box.top));
  panel.style.translate = `${left + across}px ${top + down}px`;
}

function sizeVariables(kind: keyof typeof SIZES): CSSProperties {
  const sides = Object.entries(SIZES[kind]).flatMap(([side, [least, usual, most]]) => [
    [`--min-${side}`, `${least}px`],
    [`--${side}`, `${usual}px`],
    [`--max-${side}`, `${most}px`],
  ]);
  return Object.fromEntries(sides) as CSSProperties;
}

interface FloatingPanelProps {
  kind: keyof typeof SIZES;
  title: string;
  /** Beside the title. */
  badge?: ReactNode;
  children: ReactNode;
}

/** It can be moved and resized on a wide screen. On a phone it is a sheet in the page's flow. */
export function FloatingPanel({ kind, title, badge, children }: FloatingPanelProps): ReactElement {
  // The browser's own resizing writes to the element's style, so moving does too.
  const ref = useRef<HTMLElement>(null);
  const pointer = useRef({ x: 0, y: 0 });

  function follow({ clientX: x, clientY: y, currentTarget, pointerId, type }: PointerEvent): void {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    else if (ref.current && currentTarget.hasPointerCapture(pointerId))
      moveBy(ref.current, x - pointer.current.x, y - pointer.current.y);
    pointer.current = { x, y };
  }

  function nudge(event: KeyboardEvent): void {
    const [panel, arrow] = [ref.current, ARROWS[event.key]];
    if (!panel || !arrow) return;
    event.preventDefault();
    const [x, y] = arrow;
    if (!event.shiftKey) {
      moveBy(panel, x, y);
      return;
    }
    Object.assign(panel.style, {
      width: `${panel.offsetWidth + x}px`,
      height: `${panel.offsetHeight + y}px`,
    });
  }

  return (
    <section
      ref={ref}
      className={styles.panel}
      style={sizeVariables(kind)}
      data-panel={kind}
      aria-label={title}
    >
      <div className={styles.bar}>
        <h3>{title}</h3>
        {badge}
        <button
          type="button"
          className={styles.grip}
          aria-label={messages.panel.move(title)}
          title={messages.panel.how}
          onPointerDown={follow}
          onPointerMove={follow}
          onKeyDown={nudge}
        >
          <GripHorizontal />
        </button>
      </div>
      <div className={styles.body}>{children}</div>
    </section>
  );
}
