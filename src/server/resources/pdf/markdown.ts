import { decodeHTML } from "entities";
import { Lexer, type MarkedToken, type Token } from "marked";
import type { Paper, Run } from "./paper.ts";

const LIST_INDENT = 16;
const DEEPEST_INDENT = 6 * LIST_INDENT;

function runsOf(tokens: readonly Token[] = [], font?: Run["font"]): Run[] {
  return (tokens as MarkedToken[]).flatMap((token): Run[] => {
    if (token.type === "br") return [{ text: "\n" }];
    if (token.type === "strong") return runsOf(token.tokens, "bold");
    if (token.type === "em") return runsOf(token.tokens, font ?? "italic");
    if ("tokens" in token && token.tokens) return runsOf(token.tokens, font);
    const text = "text" in token ? token.text : "";
    return [{ text: token.type === "text" ? decodeHTML(text).replace(/\s+/g, " ") : text, font }];
  });
}

type Marker = Parameters<Paper["write"]>[2];

function drawBlocks(paper: Paper, tokens: readonly Token[], indent: number, marker?: Marker): void {
  const inner = Math.min(indent + LIST_INDENT, DEEPEST_INDENT);
  for (const [at, token] of (tokens as MarkedToken[]).entries()) {
    if (token.type === "heading") {
      paper.heading(runsOf(token.tokens).reduce((all, { text }) => all + text, ""));
    } else if (token.type === "list") {
      token.items.forEach((item, place) => {
        const text = token.ordered ? `${Number(token.start) + place}.` : "•";
        drawBlocks(paper, item.tokens, inner, { text, indent });
      });
      paper.pdf.y += 3;
    } else if (token.type === "blockquote") {
      drawBlocks(paper, token.tokens, inner);
    } else if (token.type !== "space") {
      paper.write(
        runsOf([token]),
        { indent, after: marker ? 2 : 5 },
        at === 0 ? marker : undefined,
      );
    }
  }
}

/** Plain CommonMark, as the pages show it. HTML is printed as text. */
export function drawMarkdown(paper: Paper, markdown: string): void {
  try {
    drawBlocks(paper, Lexer.lex(markdown, { gfm: false }), 0);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // It is nested too deeply to parse, but can still be read as it was typed.
    paper.write(markdown);
  }
}
