import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./item-art.module.css";

const PICTURES = import.meta.glob<string>("./art/{skills,supplies,zones,patients,cabinets}/*.svg", {
  eager: true,
  import: "default",
});

interface ItemArtProps {
  kind: "skills" | "supplies" | "zones" | "patients";
  id: string;
  size?: number;
  /** Shown for new content that has no picture yet. */
  fallback?: string;
}

/** The picture of a skill, supply, zone or patient, found by its id in the catalogue. */
export function ItemArt({ kind, id, size = 56, fallback = "📖" }: ItemArtProps): ReactElement {
  const src = PICTURES[`./art/${kind}/${id}.svg`];
  return (
    <span className={styles.tile} data-kind={kind} style={{ fontSize: size }} aria-hidden>
      {src ? <img src={src} alt="" loading="lazy" draggable={false} /> : <span>{fallback}</span>}
    </span>
  );
}

/** Stands beside pictures, for what has none. */
export function IconTile({ icon: Icon }: { icon: LucideIcon }): ReactElement {
  return (
    <span className={styles.tile} style={{ fontSize: 48 }} aria-hidden>
      <Icon className={styles.icon} />
    </span>
  );
}

export function CabinetArt({ id, isOpen }: { id: string; isOpen: boolean }): ReactElement {
  const state = isOpen ? "open" : "closed";
  const src =
    PICTURES[`./art/cabinets/${id}-${state}.svg`] ?? PICTURES[`./art/cabinets/misc-${state}.svg`];
  return <img src={src} alt="" width={96} height={128} draggable={false} />;
}
