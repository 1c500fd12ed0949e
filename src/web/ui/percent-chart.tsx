import type { ReactElement } from "react";
import styles from "./percent-chart.module.css";

interface PercentChartProps {
  /** Says the figures in words. */
  label: string;
  /** Two or more, oldest first, spaced evenly. A marked one is drawn as a square. */
  points: readonly { value: number; when: string; isMarked: boolean }[];
  target?: number;
}

const LEVELS = [0, 50, 100];
const percent = (value: number): string => `${value}%`;

/** Placed by percentages with no viewBox, so that it stretches while its text and dots do not. */
export function PercentChart({ label, points, target }: PercentChartProps): ReactElement {
  const xOf = (place: number): string => percent((100 * place) / (points.length - 1));
  const yOf = (value: number): string => percent(100 - value);
  const rule = (value: number, className: string | undefined): ReactElement => (
    <g key={value} className={className}>
      <line x1="0" x2="100%" y1={yOf(value)} y2={yOf(value)} />
      <text x="-10" y={yOf(value)}>
        {percent(value)}
      </text>
    </g>
  );
  return (
    <div className={styles.chart} role="img" aria-label={label}>
      <svg>
        {LEVELS.map((level) => rule(level, styles.level))}
        {target !== undefined && rule(target, styles.target)}
        {points.slice(1).map(({ value }, before) => (
          <line
            key={before}
            className={styles.line}
            x1={xOf(before)}
            y1={yOf(points[before]?.value ?? value)}
            x2={xOf(before + 1)}
            y2={yOf(value)}
          />
        ))}
        {points.map(({ value, isMarked }, place) => (
          <rect
            key={place}
            className={styles.point}
            data-marked={isMarked}
            x={xOf(place)}
            y={yOf(value)}
            width="10"
            height="10"
            rx={isMarked ? 1 : 5}
          />
        ))}
      </svg>
      <div className={styles.dates}>
        <span>{points[0]?.when}</span>
        <span>{points.at(-1)?.when}</span>
      </div>
    </div>
  );
}
