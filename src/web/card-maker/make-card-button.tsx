import { useMutation } from "@tanstack/react-query";
import { Check, Layers } from "lucide-react";
import type { ReactElement } from "react";
import { MISSED_DECK, type Sides } from "#domain/cards";
import { api } from "#web/platform";
import { useSession } from "#web/session";
import { Button, Failure } from "#web/ui";
import { messages } from "./messages.ts";

/** One tap turns something that she missed into a card. A guest has nowhere to keep one. */
export function MakeCardButton(card: Sides & { documentId: string }): ReactElement | null {
  const make = useMutation({
    mutationFn: () => api("POST /flashcards/cards", { body: { ...card, deckId: MISSED_DECK.id } }),
  });
  if (!useSession().user) return null;
  const outcome = make.data && (make.data.isNew ? messages.made : messages.had);
  return (
    <>
      <Button
        variant={outcome ? "quiet" : "soft"}
        size="small"
        icon={outcome ? Check : Layers}
        aria-live="polite"
        onClick={() => !outcome && !make.isPending && make.mutate()}
      >
        {outcome ?? messages.make}
      </Button>
      <Failure of={make} />
    </>
  );
}
