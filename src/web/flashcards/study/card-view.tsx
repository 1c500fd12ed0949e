import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from "react";
import type { Flashcard } from "#contract";
import { dayOf, MINUTE_MS } from "#domain/calendar";
import { afterReview, RATINGS, type CardRating } from "#domain/cards";
import { LearnMore, ReportButton } from "#web/knowledge";
import { SayButton } from "#web/speech";
import { Badge, Button, Row, Typed } from "#web/ui";
import { messages } from "../messages.ts";
import styles from "./study.module.css";
import { useSwipe } from "./use-swipe.ts";

const words = messages.study;
const SHORT_FRONT = 30;

interface CardViewProps {
  card: Flashcard;
  time: number;
  onRate: (rating: CardRating) => void;
  onUndo: () => void;
}

function Ratings({ card, time, onRate }: Omit<CardViewProps, "onUndo">): ReactElement {
  function waitAfter(rating: CardRating): string {
    const { stage, due, reviewedAt } = afterReview(card.memory, rating, time);
    return stage === "review"
      ? words.days(dayOf(due) - dayOf(reviewedAt))
      : words.minutes(Math.round((due - reviewedAt) / MINUTE_MS));
  }
  return (
    <fieldset className={styles.ratings}>
      <legend>{words.ask}</legend>
      {RATINGS.map((rating, place) => (
        <button
          key={rating}
          type="button"
          data-rating={rating}
          aria-keyshortcuts={String(place + 1)}
          onClick={() => onRate(rating)}
        >
          <strong>{words.ratings[rating]}</strong> <span>{waitAfter(rating)}</span>
        </button>
      ))}
    </fieldset>
  );
}

function Sounds({
  card: { front, back, pronunciations },
  isTurned,
}: {
  card: Flashcard;
  isTurned: boolean;
}): ReactElement {
  const isOneTerm = pronunciations[0]?.word === front;
  const question = isOneTerm ? (pronunciations[0]?.spoken ?? front) : front;
  return (
    <Row gap={2} className={styles.sounds}>
      {pronunciations.map(({ word, spoken, guide }) => (
        <SayButton key={word} text={spoken}>
          {isOneTerm ? guide : words.say(word, guide)}
        </SayButton>
      ))}
      {(isTurned || !isOneTerm) && (
        <SayButton variant="quiet" text={isTurned ? back : question}>
          {words.readAloud}
        </SayButton>
      )}
    </Row>
  );
}

/** Give each showing a key of its own, so that it starts face down. */
export function CardView({ card, time, onRate, onUndo }: CardViewProps): ReactElement {
  const [isTurned, setIsTurned] = useState(false);
  const side = useRef<HTMLDivElement>(null);
  const swipe = useSwipe((to) => isTurned && onRate(to === "left" ? "again" : "good"));
  useEffect(() => {
    side.current?.focus({ preventScroll: true });
    if (isTurned) side.current?.scrollIntoView({ block: "nearest" });
    else window.scrollTo(0, 0);
  }, [isTurned]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    if (repeat || altKey || (target as Element).closest("dialog")) return;
    const rating = RATINGS[Number(key) - 1];
    if (key.toLowerCase() === "z") onUndo();
    else if (rating && isTurned && !ctrlKey && !metaKey) onRate(rating);
    else if ([" ", "Enter"].includes(key) && !(target as Element).closest("button"))
      setIsTurned(true);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.sitting} tabIndex={-1} onKeyDown={onKeyDown}>
      <div
        className={styles.card}
        {...swipe}
        onClick={({ target }) => !(target as Element).closest("button") && setIsTurned(true)}
      >
        {!card.memory && <Badge tone="brand">{messages.deck.isNew}</Badge>}
        <div
          ref={isTurned ? undefined : side}
          tabIndex={-1}
          className={styles.front}
          data-short={card.front.length <= SHORT_FRONT}
        >
          <Typed>{card.front}</Typed>
        </div>
        {isTurned && (
          <div ref={side} tabIndex={-1} className={styles.back}>
            <Typed>{card.back}</Typed>
          </div>
        )}
        <Sounds card={card} isTurned={isTurned} />
      </div>
      <div className={styles.dock}>
        {isTurned ? (
          <Ratings card={card} time={time} onRate={onRate} />
        ) : (
          <Button size="large" onClick={() => setIsTurned(true)}>
            {words.show}
          </Button>
        )}
        <p className={styles.keys}>{words.keys}</p>
        {isTurned && <p className={styles.swipe}>{words.swipe}</p>}
      </div>
      {isTurned && (
        <Row gap={2}>
          {card.documentId && <LearnMore documentId={card.documentId} />}
          {!card.isOwn && <ReportButton kind="card" itemId={card.id} />}
        </Row>
      )}
    </div>
  );
}
