import type { ReactElement, ReactNode } from "react";
import type { Sides } from "#domain/cards";
import { Typed } from "#web/ui";
import styles from "./card-list.module.css";

interface CardListProps<Card> {
  cards: readonly Card[];
  end?: (card: Card) => ReactNode;
}

export function CardList<Card extends Sides>({ cards, end }: CardListProps<Card>): ReactElement {
  return (
    <ul className={styles.list}>
      {cards.map((card, place) => (
        <li key={place}>
          <div className={styles.sides}>
            <Typed>{card.front}</Typed>
            <Typed>{card.back}</Typed>
          </div>
          {end && <div className={styles.end}>{end(card)}</div>}
        </li>
      ))}
    </ul>
  );
}
