import { setImmediate as letOthersRun } from "node:timers/promises";
import type { StudyDocument } from "#contract";
import { drawMarkdown } from "./markdown.ts";
import { messages } from "./messages.ts";
import { STYLES, type Paper } from "./paper.ts";

const words = messages.guide;

function provenanceOf({ review, origin }: StudyDocument): string {
  if (review)
    return words.reviewed(review.reviewer, review.credential, review.signedAt.slice(0, 10));
  return origin === "custom" ? words.custom : messages.unreviewed;
}

function drawDocument(paper: Paper, document: StudyDocument): void {
  const sources = [...new Set(document.sourcesRead.map(({ title }) => title))];
  paper.keep(130);
  paper.pdf.outline.addItem(document.title);
  paper.write(document.title, { ...STYLES.title, size: 17, after: 1 });
  paper.write(provenanceOf(document), STYLES.note);
  drawMarkdown(paper, document.content);
  if (sources.length > 0) paper.write(words.sources(sources), { ...STYLES.note, size: 8 });
  paper.pdf.y += 16;
}

export async function drawGuide(
  paper: Paper,
  { title, documents }: { title: string; documents: readonly StudyDocument[] },
): Promise<void> {
  if (documents.length > 1) {
    paper.write(title, { ...STYLES.title, size: 26 });
    paper.heading(words.contents);
    paper.bullets(documents.map((document) => document.title));
    paper.pdf.addPage();
  }
  for (const document of documents) {
    drawDocument(paper, document);
    await letOthersRun();
  }
}
