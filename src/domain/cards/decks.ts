import type { Term } from "#domain/glossary";
import { MISSED_DECK, type Pronunciation, type Sides } from "./card.ts";
import type { DeckFile } from "./schema.ts";

export interface BuiltInCard extends Sides {
  id: string;
  deckId: string;
  documentId: string | null;
  pronunciation?: Pronunciation | undefined;
}

export interface BuiltInDeck {
  id: string;
  title: string;
  description: string;
  cards: readonly BuiltInCard[];
}

const slugOf = (word: string): string => word.toLowerCase().replace(/[^a-z0-9]+/g, "-");

export function builtInDeck(id: string, file: DeckFile, glossary: readonly Term[]): BuiltInDeck {
  const written = file.cards.map(({ front, back, documentId, spoken, guide, ...card }) => ({
    id: `${id}_${card.id}`,
    deckId: id,
    front,
    back,
    documentId,
    pronunciation:
      guide === undefined ? undefined : { word: front, spoken: spoken ?? front, guide },
  }));
  const terms = glossary
    .filter(({ deck }) => deck === id)
    .map(({ word, meaning, documentId = null }) => ({
      id: `term_${slugOf(word)}`,
      deckId: id,
      front: word,
      back: meaning,
      documentId,
    }));
  return { id, title: file.title, description: file.description, cards: [...written, ...terms] };
}

/**
 * The deck that each new card comes from, in turn. It is the one of which she has started fewest,
 * so no deck waits for another to be finished. What she missed comes before all of them.
 */
export function shareNewCards(
  decks: readonly { id: string; started: number; unseen: number }[],
  allowance: number,
): string[] {
  return decks
    .flatMap(({ id, started, unseen }) =>
      Array.from({ length: Math.min(unseen, allowance) }, (_, n) => ({
        id,
        place: id === MISSED_DECK.id ? -1 : started + n,
      })),
    )
    .sort((a, b) => a.place - b.place)
    .slice(0, allowance)
    .map(({ id }) => id);
}
