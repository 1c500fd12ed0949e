import {
  BookOpen,
  CirclePlay,
  ClipboardCheck,
  Gauge,
  Layers,
  LayoutGrid,
  ListChecks,
} from "lucide-react";
import { useDeferredValue, type ReactElement, type ReactNode } from "react";
import { useLocation } from "react-router";
import { useCatalogue } from "#web/catalogue";
import { SaveCard } from "#web/offline";
import { UnsavedNotice } from "#web/outbox";
import { HistoryCharts, Readiness, TodayCard, useToday } from "#web/plan";
import { paths } from "#web/platform";
import { useProgressSummary } from "#web/progress";
import { IconTile, LinkList, Loaded, Loading, Stack } from "#web/ui";
import { Categories } from "./categories.tsx";
import styles from "./home.module.css";
import { messages } from "./messages.ts";
import { NextUpCard, OverallProgress } from "./overview.tsx";

const SHORTCUTS = [
  { to: paths.quiz, icon: ListChecks, ...messages.quiz },
  { to: paths.flashcards, icon: Layers, ...messages.flashcards },
  { to: paths.mockTest, icon: ClipboardCheck, ...messages.mockTest },
  { to: paths.drills, icon: Gauge, ...messages.drills },
  { to: paths.study, icon: BookOpen, ...messages.study },
  { to: paths.resources, icon: CirclePlay, ...messages.resources },
  { to: paths.hub, icon: LayoutGrid, ...messages.hub },
].map(({ icon, ...link }) => ({ ...link, picture: <IconTile icon={icon} /> }));

/** Her plan shows without waiting for what is below it. On a return, all is there to scroll back to. */
function AfterFirstPaint({ children }: { children: ReactNode }): ReactNode {
  const isFirstPage = useLocation().key === "default";
  return useDeferredValue(true, !isFirstPage) ? children : <div className={styles.rest} />;
}

export function HomePage(): ReactElement {
  const catalogueQuery = useCatalogue();
  const summaryQuery = useProgressSummary();
  const { data: today, isPending } = useToday();
  const summary = summaryQuery.data;
  // All at once, so that nothing moves under her thumb.
  const isWaiting = isPending || summaryQuery.isPending;
  return (
    <>
      <UnsavedNotice />
      {isWaiting ? (
        <Loading />
      ) : (
        <Loaded query={catalogueQuery}>
          {(catalogue) => (
            <>
              <div className={styles.pair}>
                {today ? (
                  <TodayCard today={today} skills={catalogue.skills} />
                ) : (
                  summary && <NextUpCard skills={catalogue.skills} summary={summary} />
                )}
                <Stack>
                  {today && <Readiness readiness={today.readiness} skills={catalogue.skills} />}
                  <Loaded query={summaryQuery} failed={messages.progressFailed}>
                    {(loaded) => <OverallProgress summary={loaded} />}
                  </Loaded>
                  <SaveCard />
                </Stack>
              </div>
              <AfterFirstPaint>
                <Categories catalogue={catalogue} summary={summary} />
                {today && <HistoryCharts {...today} />}
                <Stack as="section" gap={3}>
                  <h2>{messages.more}</h2>
                  <LinkList links={SHORTCUTS} />
                </Stack>
              </AfterFirstPaint>
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
