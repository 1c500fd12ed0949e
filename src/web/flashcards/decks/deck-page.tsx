import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Pencil, Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { useParams } from "react-router";
import type { Deck, Flashcard } from "#contract";
import { isKnown } from "#domain/cards";
import { ProvenanceNote } from "#web/knowledge";
import { linkTo, paths, queryFor, useListAddress } from "#web/platform";
import { useSession } from "#web/session";
import {
  Actions,
  BackLink,
  Badge,
  Button,
  ButtonLink,
  IconButton,
  Loaded,
  Notice,
  NoticePage,
  Page,
  PageHeading,
  Pager,
  Stats,
  TextField,
} from "#web/ui";
import { useDecks } from "../api.ts";
import { CardList } from "../card-list.tsx";
import { messages } from "../messages.ts";
import { CardDialog } from "./card-dialog.tsx";
import { DeckActions } from "./deck-actions.tsx";

const words = messages.deck;

function Stage({ memory }: Flashcard): ReactElement | null {
  if (!memory) return null;
  return isKnown(memory) ? (
    <Badge tone="good">{words.isKnown}</Badge>
  ) : (
    <Badge tone="info">{words.isLearning}</Badge>
  );
}

function Cards({ deck, onEdit }: { deck: Deck; onEdit: (card: Flashcard) => void }): ReactElement {
  const { values, search, change } = useListAddress();
  const query = useQuery({
    ...queryFor("GET /flashcards/decks/:id/cards", { params: { id: deck.id }, query: values }),
    placeholderData: keepPreviousData,
  });
  if (deck.total === 0) return <Notice title={words.empty} />;
  const endOf = (card: Flashcard): ReactElement => (
    <>
      <Stage {...card} />
      {card.isOwn && (
        <IconButton
          icon={Pencil}
          label={words.editNamed(card.front)}
          onClick={() => onEdit(card)}
        />
      )}
    </>
  );
  return (
    <>
      <TextField
        type="search"
        label={words.search}
        value={search}
        onChange={({ target }) => change({ search: target.value })}
      />
      <Loaded query={query}>
        {({ cards, pagination }) => (
          <>
            {cards.length > 0 ? (
              <CardList cards={cards} end={endOf} />
            ) : (
              <Notice title={words.noMatch} />
            )}
            <Pager pagination={pagination} onChange={(page) => change({ page: String(page) })} />
          </>
        )}
      </Loaded>
    </>
  );
}

function DeckView({ deck, ownDecks }: { deck: Deck; ownDecks: Deck[] }): ReactElement {
  const [editing, setEditing] = useState<{ card?: Flashcard }>();
  const { counts } = words;
  return (
    <Page title={deck.title} width="reading">
      <BackLink to={paths.flashcards}>{messages.allDecks}</BackLink>
      <PageHeading title={deck.title} intro={deck.description} />
      {useSession().user && (
        <Stats
          items={{
            [counts.total]: deck.total,
            [counts.started]: deck.started,
            [counts.known]: deck.known,
            [counts.due]: deck.due,
          }}
        />
      )}
      <Actions>
        {deck.total > 0 && (
          <ButtonLink to={linkTo.studyCards({ deck: deck.id })}>{words.study}</ButtonLink>
        )}
        {deck.isOwn && (
          <Button
            variant={deck.total > 0 ? "secondary" : "primary"}
            icon={Plus}
            onClick={() => setEditing({})}
          >
            {words.add}
          </Button>
        )}
      </Actions>
      <Cards deck={deck} onEdit={(card) => setEditing({ card })} />
      {deck.isOwn ? (
        <DeckActions deck={deck} />
      ) : (
        <ProvenanceNote origin="built-in" review={null} />
      )}
      {editing && (
        <CardDialog
          deckId={deck.id}
          ownDecks={ownDecks}
          card={editing.card}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}

export function DeckPage(): ReactElement {
  const { deckId } = useParams();
  return (
    <Loaded query={useDecks()}>
      {({ decks }) => {
        const deck = decks.find(({ id }) => id === deckId);
        return deck ? (
          <DeckView deck={deck} ownDecks={decks.filter(({ isOwn }) => isOwn)} />
        ) : (
          <NoticePage title={words.gone}>
            <ButtonLink to={paths.flashcards}>{messages.allDecks}</ButtonLink>
          </NoticePage>
        );
      }}
    </Loaded>
  );
}
