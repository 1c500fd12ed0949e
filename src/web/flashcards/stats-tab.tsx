import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { KNOWN_DAYS } from "#domain/cards";
import { formatDay, formatPercent, linkTo, queryFor, timeZone } from "#web/platform";
import { BarChart, ButtonLink, Card, Grid, Loaded, Note, Notice, Stack, Stats } from "#web/ui";
import { CardList } from "./card-list.tsx";
import { messages } from "./messages.ts";

const words = messages.stats;

function Chart({
  title,
  bars,
}: {
  title: string;
  bars: { value: number; when: string }[];
}): ReactElement {
  return (
    <Card as="section">
      <h2>{title}</h2>
      <BarChart
        label={words.chart(
          title,
          bars.filter(({ value }) => value > 0),
        )}
        bars={bars}
      />
    </Card>
  );
}

export function StatsTab(): ReactElement {
  const query = useQuery(queryFor("GET /flashcards/stats", { query: { timeZone: timeZone() } }));
  return (
    <Loaded query={query}>
      {({ unseen, learning, known, remembered, days, forecast, hardest }) =>
        learning + known === 0 ? (
          <Notice title={words.empty}>
            <ButtonLink to={linkTo.studyCards()}>{messages.decks.study}</ButtonLink>
          </Notice>
        ) : (
          <>
            <Stats
              items={{
                [words.unseen]: unseen,
                [words.learning]: learning,
                [words.known]: known,
                ...(remembered !== null && { [words.remembered]: formatPercent(remembered) }),
              }}
            />
            <Note>{words.method(KNOWN_DAYS)}</Note>
            <Grid isFilled>
              <Chart
                title={words.past}
                bars={days.map(({ date, reviews }) => ({ value: reviews, when: formatDay(date) }))}
              />
              <Chart
                title={words.coming}
                bars={forecast.map(({ date, due }) => ({
                  value: due,
                  when: formatDay(date, { weekday: "short" }),
                }))}
              />
            </Grid>
            {hardest.length > 0 && (
              <Stack as="section" gap={3}>
                <h2>{words.hardest}</h2>
                <CardList cards={hardest} />
              </Stack>
            )}
          </>
        )
      }
    </Loaded>
  );
}
