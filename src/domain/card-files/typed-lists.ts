// Lists that were typed or pasted, and not saved by a program. Each becomes one card a line.

const MARKER = /^ *(\d+[.)]|[•◦▪*-])[ \t]+/;
const LABELLED = /^(?:q|question|term|front) ?: *(.+)\n+(?:a|answer|definition|back) ?: *(.+)$/gim;
const OTHER_QUOTES = /^(?:“(.*)” *[,;] *“(.*)”|'(.*)' *[,;] *'(.*)')$/;
const TABLE_RULE = /^[|: -]*\|[|: -]*$/gm;

const quoted = (side: string): string => `"${side.replaceAll('"', '""')}"`;
const filledLines = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** Rewrites every line that is not blank, if all of them match. */
function everyLine(text: string, pattern: RegExp, replacement: string): string {
  if (!filledLines(text).every((line) => pattern.test(line))) return text;
  return text.replace(/^.+$/gm, (line) => line.replace(pattern, replacement));
}

function fromLabels(text: string): string {
  const paired = text.replace(LABELLED, "$1\t$2");
  return filledLines(paired).length * 2 === filledLines(text).length ? paired : text;
}

/** Quizlet can put a semicolon or a blank line between cards. A side may then have line breaks. */
function fromQuizlet(text: string): string {
  const whole = text.trim();
  if (whole.startsWith('"') || /\t"/.test(whole)) return text;
  for (const between of [/\n\n+/, /;(?=[^ ;\t\n][^;\t\n]*\t)|;$/]) {
    const cards = whole
      .split(between)
      .filter(Boolean)
      .map((card) => card.split("\t"));
    if (cards.length > 1 && cards.every((sides) => sides.length === 2))
      return cards.map((sides) => sides.map(quoted).join("\t")).join("\n");
  }
  const cards = whole.split(/;(?=[^ ;,][^;,]*,)|;$/);
  return !/["\n\t]/.test(whole) && cards.length > 2 && cards[0]?.includes(",")
    ? cards.join("\n")
    : text;
}

export function oneCardALine(text: string): string {
  const unmarked = everyLine(text.replace(TABLE_RULE, ""), MARKER, "");
  return fromQuizlet(fromLabels(everyLine(unmarked, OTHER_QUOTES, "$1$3\t$2$4")));
}
