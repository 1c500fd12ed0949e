import { compile } from "html-to-text";
import type { Sides } from "#domain/cards";

const SOUND = /\[sound:[^\]]*\]/g;
const CLOZE = /\{\{c\d+::((?:(?!::|\}\}).)*)(?:::((?:(?!\}\}).)*))?\}\}/gs;

const BLOCK = { format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } };

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "ul", options: { itemPrefix: "• " } },
    ...["img", "style", "script"].map((selector) => ({ selector, format: "skip" })),
    ...["p", "tr", "h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, ...BLOCK })),
  ],
});

export const isCloze = (field: string): boolean => field.search(CLOZE) >= 0;

export const hasMedia = (field: string): boolean => /\[sound:|<img\b/i.test(field);

export function plainField(field: string, isHtml: boolean): string {
  const silent = field.replace(SOUND, "");
  return isHtml && /[<&]/.test(silent) ? htmlToText(silent) : silent;
}

/** A cloze note has its answers in its first field. They become blanks, and the back fills them. */
export function withBlanks({ front, back }: Sides): Sides {
  const blanked = front.replace(CLOZE, (_, _answer, hint?: string) => `[${hint ?? "..."}]`);
  if (blanked === front) return { front, back };
  return { front: blanked, back: `${front.replace(CLOZE, "$1")}\n${back}` };
}
