import type { Flashcard } from "#contract";
import type { BuiltInCard, BuiltInDeck, Memory } from "#domain/cards";
import { termFinder } from "#domain/glossary";
import type { Content } from "#server/content";

export type Showable = BuiltInCard & { memory?: string | null | undefined };

/** The built-in decks. They are content, so the database holds only how well she knows them. */
export interface Shelf {
  decks: ReadonlyMap<string, BuiltInDeck>;
  cards: ReadonlyMap<string, BuiltInCard>;
  /** Any card as it is sent, with a guide to each hard word on its front. */
  show: (card: Showable) => Flashcard;
}

const GUIDES_A_CARD = 3;

export function createShelf({ decks, glossary }: Content): Shelf {
  const findTerms = termFinder(glossary);
  const cards = new Map(decks.flatMap((deck) => deck.cards.map((card) => [card.id, card])));
  const guidesTo = (text: string): Flashcard["pronunciations"] =>
    findTerms(text)
      .flatMap(({ term }) =>
        term ? { word: term.word, spoken: term.word, guide: term.guide } : [],
      )
      .slice(0, GUIDES_A_CARD);
  return {
    decks: new Map(decks.map((deck) => [deck.id, deck])),
    cards,
    show: ({ id, deckId, front, back, documentId, pronunciation, memory }) => ({
      id,
      deckId,
      isOwn: !cards.has(id),
      front,
      back,
      documentId,
      pronunciations: pronunciation ? [pronunciation] : guidesTo(front),
      memory: memory ? (JSON.parse(memory) as Memory) : null,
    }),
  };
}
