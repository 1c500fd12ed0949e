import type { ReactElement } from "react";
import styles from "./bar-chart.module.css";

interface BarChartProps {
  /** Says the figures in words. */
  label: string;
  bars: readonly { value: number; when: string }[];
}

/** With more bars than this, only the first and the last are dated. */
const MOST_LABELLED = 7;

export function BarChart({ label, bars }: BarChartProps): ReactElement {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  const isFew = bars.length <= MOST_LABELLED;
  const tallest = bars.findLastIndex(({ value }) => value === most);
  const dated = isFew ? bars : [bars[0], bars.at(-1)];
  return (
    <div className={styles.chart} role="img" aria-label={label}>
      <div className={styles.bars}>
        {bars.map(({ value }, place) => (
          <div key={place} style={{ height: `${(100 * value) / most}%` }} data-empty={value === 0}>
            {(isFew || place === tallest) && <span>{value}</span>}
          </div>
        ))}
      </div>
      <div className={styles.dates} data-few={isFew}>
        {dated.map((bar, place) => (
          <span key={place}>{bar?.when}</span>
        ))}
      </div>
    </div>
  );
}
