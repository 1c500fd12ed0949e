import type { Term } from "./schema.ts";

type Spelled = Pick<Term, "word" | "forms">;

/** A run of text, with its glossary entry if it is a hard word. */
export interface Piece<Entry> {
  text: string;
  term?: Entry;
}

export type TermFinder<Entry> = (text: string) => Piece<Entry>[];

const WORD = /([\p{L}\p{N}]+(?:['’]\p{L}+)?)/u;

/** Hyphens, case and the kind of apostrophe make no difference. */
export const spellingKey = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s-]+/g, " ");

/** Splits a text around its hard words. The longest phrase wins, and each is marked only once. */
export function termFinder<Entry extends Spelled>(terms: readonly Entry[]): TermFinder<Entry> {
  const bySpelling = new Map(
    terms.flatMap((term) => [term.word, ...term.forms].map((form) => [spellingKey(form), term])),
  );
  const longest = Math.max(0, ...[...bySpelling.keys()].map((key) => key.split(WORD).length - 2));

  function phraseAt(parts: string[], from: number): { term: Entry; length: number } | undefined {
    for (let length = longest; length > 0; length -= 2) {
      const term = bySpelling.get(spellingKey(parts.slice(from, from + length).join("")));
      if (term && from + length < parts.length) return { term, length };
    }
    return undefined;
  }

  return (text) => {
    // Words stand at the odd places, and what parts them at the even ones.
    const parts = text.split(WORD);
    const pieces: Piece<Entry>[] = [];
    let plainFrom = 0;
    for (let at = 1; at < parts.length; at += 2) {
      const found = phraseAt(parts, at);
      if (!found) continue;
      const { term, length } = found;
      if (!pieces.some((piece) => piece.term === term)) {
        pieces.push({ text: parts.slice(plainFrom, at).join("") });
        pieces.push({ text: parts.slice(at, at + length).join(""), term });
        plainFrom = at + length;
      }
      at += length - 1;
    }
    return [...pieces, { text: parts.slice(plainFrom).join("") }].filter((piece) => piece.text);
  };
}
