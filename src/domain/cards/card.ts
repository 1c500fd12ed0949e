export const CARD_LIMITS = {
  front: 1000,
  back: 2000,
  deckTitle: 80,
  decks: 100,
  cards: 50_000,
  importedCards: 20_000,
  fileBytes: 20 * 1024 * 1024,
  newPerDay: 200,
};

export const MAX_CARD_ID = 80;

export const USUAL_NEW_CARDS_PER_DAY = 15;

/** The deck of her own that missed questions and steps go to. It is made when first needed. */
export const MISSED_DECK = { id: "missed", title: "Things I missed" };

export interface Sides {
  front: string;
  back: string;
}

export interface Pronunciation {
  word: string;
  /** Spelled so that a browser's voice says it right. */
  spoken: string;
  guide: string;
}

export const plainText = (text: string): string =>
  text.normalize().toLowerCase().replace(/\s+/g, " ");

/** Two cards are the same if only case, spacing or the encoding of an accent sets them apart. */
export function sidesKey({ front, back }: Sides): string {
  return `${plainText(front)}\n${plainText(back)}`;
}

/** A card left open on the table is not study. */
const LONGEST_CARD_SECONDS = 60;

export const cardSeconds = (reported: number): number =>
  Math.round(Math.min(reported, LONGEST_CARD_SECONDS));
