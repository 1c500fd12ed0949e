import type { ReactElement } from "react";
import styles from "./stat.module.css";

interface ListProps {
  /** Values by their labels. Labels that are numbers need pairs to keep their order. */
  items: Record<string, string | number> | [label: string, value: string][];
}

function LabelledValues({ items, className }: ListProps & { className?: string }): ReactElement {
  const entries = Array.isArray(items) ? items : Object.entries(items);
  return (
    <dl className={className} data-count={entries.length}>
      {entries.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Big figures in tiles. */
export const Stats = (props: ListProps): ReactElement => (
  <LabelledValues {...props} className={styles.stats} />
);

/** Small details in rows. */
export const Facts = (props: ListProps): ReactElement => (
  <LabelledValues {...props} className={styles.facts} />
);
