import type { ReactElement } from "react";
import type { Today } from "#contract";
import { formatDay } from "#web/platform";
import { BarChart, Card, Grid, Note, PercentChart } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.history;

export function HistoryCharts({
  days,
  streak,
}: Pick<Today, "days" | "streak">): ReactElement | null {
  if (streak.longest === 0) return null;
  const bars = days.map(({ date, minutes }) => ({ value: minutes, when: formatDay(date) }));
  // One point a week, ending today.
  const weeks = days.filter((_, at) => at === 0 || (days.length - 1 - at) % 7 === 0);
  return (
    <Grid isFilled>
      <Card as="section">
        <h2>{words.minutes}</h2>
        <BarChart label={words.minutesLabel(bars.filter(({ value }) => value > 0))} bars={bars} />
        <Note>{words.streaks(streak.current, streak.longest)}</Note>
      </Card>
      <Card as="section">
        <h2>{words.progress}</h2>
        <PercentChart
          label={words.progressLabel(days[0]?.progress ?? 0, days.at(-1)?.progress ?? 0)}
          points={weeks.map(({ date, progress }) => ({
            value: progress,
            when: formatDay(date),
            isMarked: false,
          }))}
        />
      </Card>
    </Grid>
  );
}
