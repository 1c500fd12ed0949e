import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation, useSearchParams } from "react-router";
import { percent } from "#domain/scoring";
import { UnsavedNotice } from "#web/outbox";
import { hasStatus, linkTo, paths } from "#web/platform";
import { useSession } from "#web/session";
import {
  Actions,
  Button,
  ButtonLink,
  Loaded,
  Loading,
  NoticePage,
  Outcome,
  Page,
  ProgressBar,
  Row,
  Stack,
} from "#web/ui";
import type { Queue } from "../api.ts";
import { GuestNotice } from "../guest-notice.tsx";
import { messages } from "../messages.ts";
import { CardView } from "./card-view.tsx";
import styles from "./study.module.css";
import { useQueue, useSitting, type Sitting } from "./use-sitting.ts";

const words = messages.study;

interface SittingProps {
  queue: Queue;
  userId: string | undefined;
  deckId: string | undefined;
  /** How many answers her plan asks for. */
  goal: number;
}

function UndoButton({ reviews, undo }: Sitting): ReactElement {
  return (
    <Button
      variant="quiet"
      size="small"
      icon={Undo2}
      disabled={reviews.length === 0}
      onClick={undo}
    >
      {words.undo}
    </Button>
  );
}

function Finish({
  queue,
  userId,
  deckId,
  sitting,
}: SittingProps & { sitting: Sitting }): ReactElement {
  const { reviews, waiting } = sitting;
  const forgotten = reviews.filter(({ rating }) => rating === "again").length;
  const hasMore = userId !== undefined && (waiting.length > 0 || queue.hasMore);
  return (
    <Page title={words.finished} width="reading">
      <Outcome
        grade="fair"
        subject={messages.title}
        title={words.finished}
        text={words.summary(reviews.length, forgotten)}
      >
        <UndoButton {...sitting} />
      </Outcome>
      <UnsavedNotice />
      {!userId && <GuestNotice />}
      <Actions>
        {userId && <ButtonLink to={paths.home}>{words.today}</ButtonLink>}
        {hasMore && (
          <ButtonLink to={linkTo.studyCards({ deck: deckId })} variant="secondary" replace>
            {words.more}
          </ButtonLink>
        )}
        <ButtonLink to={paths.flashcards} variant="secondary">
          {messages.allDecks}
        </ButtonLink>
      </Actions>
    </Page>
  );
}

function Nothing({ title, text }: { title: string; text?: string }): ReactElement {
  return (
    <NoticePage pose="rest" title={title} text={text}>
      <ButtonLink to={paths.flashcards}>{messages.allDecks}</ButtonLink>
    </NoticePage>
  );
}

function SittingView(props: SittingProps): ReactElement {
  const sitting = useSitting(props.queue, props.userId);
  const { waiting, reviews, time, rate, undo } = sitting;
  const [card] = waiting;
  const left = Math.min(waiting.length, props.goal - reviews.length);
  if (!card && reviews.length === 0)
    return <Nothing title={words.nothing} text={words.nothingText} />;
  if (!card || left <= 0) return <Finish {...props} sitting={sitting} />;
  return (
    <Page title={words.title} width="reading">
      <Stack gap={1}>
        <Row spread>
          <h1 className={styles.heading}>{words.left(left)}</h1>
          <UndoButton {...sitting} />
        </Row>
        <ProgressBar
          value={percent(reviews.length, reviews.length + left)}
          label={words.progress}
        />
      </Stack>
      <CardView key={reviews.length} card={card} time={time} onRate={rate} onUndo={undo} />
    </Page>
  );
}

function OpenSitting({ userId }: { userId: string | undefined }): ReactElement {
  const [search] = useSearchParams();
  const visit = useLocation().key;
  const deckId = search.get("deck") ?? undefined;
  const goal = Math.max(0, Number(search.get("count"))) || Infinity;
  const query = useQueue(userId, deckId, visit);
  if (hasStatus(query.error, 400, 404)) return <Nothing title={messages.deck.gone} />;
  return (
    <Loaded query={query}>
      {(queue) => <SittingView key={visit} {...{ queue, userId, deckId, goal }} />}
    </Loaded>
  );
}

export function StudyPage(): ReactElement {
  const { user, isLoading } = useSession();
  return isLoading ? <Loading /> : <OpenSitting key={user?._id} userId={user?._id} />;
}
