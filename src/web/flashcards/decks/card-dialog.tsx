import { useMutation } from "@tanstack/react-query";
import { useRef, useState, type ReactElement } from "react";
import type { Deck, Flashcard } from "#contract";
import { api } from "#web/platform";
import {
  Actions,
  Banner,
  Button,
  ConfirmDialog,
  Dialog,
  ErrorBanner,
  Form,
  Select,
  TextArea,
} from "#web/ui";
import { refreshCards } from "../api.ts";
import { messages } from "../messages.ts";

const words = messages.deck;

interface CardDialogProps {
  deckId: string;
  ownDecks: readonly Deck[];
  /** Left out, the dialog adds cards one after another. */
  card?: Flashcard | undefined;
  onClose: () => void;
}

export function CardDialog({ deckId, ownDecks, card, onClose }: CardDialogProps): ReactElement {
  const [body, setBody] = useState({ deckId, front: card?.front ?? "", back: card?.back ?? "" });
  const [isDeleting, setIsDeleting] = useState(false);
  const front = useRef<HTMLTextAreaElement>(null);
  const save = useMutation({
    async mutationFn() {
      if (card) await api("PUT /flashcards/cards/:id", { params: { id: card.id }, body });
      else if (!(await api("POST /flashcards/cards", { body })).isNew) throw new Error(words.twin);
    },
    onSuccess() {
      void refreshCards();
      if (card) onClose();
      setBody({ ...body, front: "", back: "" });
      front.current?.focus();
    },
  });
  const remove = useMutation({
    mutationFn: (id: string) => api("DELETE /flashcards/cards/:id", { params: { id } }),
    onSuccess: () => refreshCards().then(onClose),
  });
  const error = save.error ?? remove.error;

  return (
    <Dialog title={card ? words.edit : words.add} onClose={onClose}>
      <Form onSubmit={save.mutate}>
        <TextArea
          ref={front}
          label={messages.front}
          rows={2}
          data-autofocus
          required
          value={body.front}
          onChange={({ target }) => setBody({ ...body, front: target.value })}
        />
        <TextArea
          label={messages.back}
          hint={words.privacy}
          rows={3}
          required
          value={body.back}
          onChange={({ target }) => setBody({ ...body, back: target.value })}
        />
        {ownDecks.length > 1 && (
          <Select
            label={words.inDeck}
            value={body.deckId}
            options={ownDecks.map(({ id, title }) => ({ value: id, label: title }))}
            onChange={(id) => setBody({ ...body, deckId: id })}
          />
        )}
        {error && <ErrorBanner>{error.message}</ErrorBanner>}
        {save.isSuccess && <Banner tone="good">{words.added}</Banner>}
        <Actions>
          <Button type="submit" disabled={save.isPending}>
            {messages.save}
          </Button>
          {card && (
            <Button variant="danger" onClick={() => setIsDeleting(true)}>
              {words.deleteCard}
            </Button>
          )}
        </Actions>
      </Form>
      {card && isDeleting && (
        <ConfirmDialog
          title={words.deleteCard}
          confirmLabel={words.deleteCard}
          isDestructive
          onConfirm={() => remove.mutate(card.id)}
          onClose={() => setIsDeleting(false)}
        >
          {words.deleteCardText}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
