import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState, type ReactElement } from "react";
import type { Deck, Reply, Sent } from "#contract";
import { api } from "#web/platform";
import { Banner, Button, Failure, Form, Note, Pager, Select, TextField } from "#web/ui";
import { refreshCards } from "../api.ts";
import { CardList } from "../card-list.tsx";
import { messages } from "../messages.ts";

const words = messages.import;
const CARDS_A_PAGE = 5;
export const UPLOAD_TIMEOUT_MS = 300_000;

export type Upload = Sent<"POST /flashcards/import/preview"> & { title: string };

interface PreviewProps {
  upload: Upload;
  reading: Reply<"POST /flashcards/import/preview">;
  ownDecks: readonly Deck[];
  onDone: (outcome: Reply<"POST /flashcards/import">) => void;
}

export function Preview({
  upload,
  reading: { cards, warnings },
  ownDecks,
  onDone,
}: PreviewProps): ReactElement {
  const [page, setPage] = useState(1);
  const [deckId, setDeckId] = useState("");
  const [title, setTitle] = useState(upload.title);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const save = useMutation({
    mutationFn: () => {
      const query = { ...upload.query, ...(deckId ? { deckId } : { title }) };
      return api("POST /flashcards/import", {
        body: upload.body,
        query,
        timeoutMs: UPLOAD_TIMEOUT_MS,
      });
    },
    onSuccess: (outcome) => refreshCards().then(() => onDone(outcome)),
  });
  const pages = Math.ceil(cards.length / CARDS_A_PAGE);

  return (
    <Form onSubmit={save.mutate}>
      <div>
        <h3 ref={heading} tabIndex={-1}>
          {words.found(cards.length)}
        </h3>
        <Note>{words.check}</Note>
      </div>
      {warnings.map((warning) => (
        <Banner key={warning} tone="warn">
          {warning}
        </Banner>
      ))}
      <CardList cards={cards.slice((page - 1) * CARDS_A_PAGE, page * CARDS_A_PAGE)} />
      <Pager
        pagination={{ page, pages, limit: CARDS_A_PAGE, total: cards.length }}
        onChange={setPage}
      />
      {ownDecks.length > 0 && (
        <Select
          label={words.into}
          value={deckId}
          options={[
            { value: "", label: words.newDeck },
            ...ownDecks.map((deck) => ({ value: deck.id, label: deck.title })),
          ]}
          onChange={setDeckId}
        />
      )}
      {!deckId && (
        <TextField
          label={messages.decks.name}
          required
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
      )}
      <Failure of={save} />
      <Button type="submit" disabled={save.isPending}>
        {save.isPending ? words.importing : words.submit(cards.length)}
      </Button>
    </Form>
  );
}
