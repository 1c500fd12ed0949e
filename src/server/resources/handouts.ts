import { LRUCache } from "lru-cache";
import type { Download, StudyDocument } from "#contract";
import { makeWorksheet, type Worksheet, type WorksheetKind } from "#domain/worksheets";
import { skillById } from "#server/catalogue";
import type { Content } from "#server/content";
import type { Library } from "#server/knowledge";
import { Refusal, sha256 } from "#server/platform";
import { drawChecklists } from "./pdf/checklist.ts";
import { drawGuide } from "./pdf/guide.ts";
import { messages } from "./pdf/messages.ts";
import { printPdf, type Paper } from "./pdf/paper.ts";
import { drawWorksheet } from "./pdf/worksheet.ts";

export interface Handouts {
  worksheet(kind: WorksheetKind, seed: number): Worksheet;
  worksheetPdf(kind: WorksheetKind, seed: number): Promise<Download>;
  checklistPdf(skillId: string): Promise<Download>;
  chapterPdf(id: string): Promise<Download>;
  documentPdf(id: string): Promise<Download>;
}

const ALL_SKILLS = "all";
const PDFS_KEPT = 50;

export function createHandouts({
  content,
  library,
}: {
  content: Content;
  library: Library;
}): Handouts {
  const { catalogue, decks } = content;
  const abbreviated = decks.find(({ id }) => id === "abbreviations")?.cards ?? [];
  const worksheet: Handouts["worksheet"] = (kind, seed) => makeWorksheet(kind, seed, abbreviated);
  // A whole class asks for the same handout in the same minute. The key is all that it shows.
  const printed = new LRUCache<string, Promise<Buffer>>({ max: PDFS_KEPT });

  async function print<Subject>(
    title: string,
    subject: Subject,
    draw: (paper: Paper, subject: Subject) => void | Promise<void>,
  ): Promise<Download> {
    const key = sha256(JSON.stringify([title, subject]));
    const pdf = printed.get(key) ?? printPdf(title, (paper) => draw(paper, subject));
    printed.set(key, pdf);
    return { name: `${title}.pdf`, type: "application/pdf", body: await pdf };
  }

  return {
    worksheet,

    worksheetPdf(kind, seed) {
      const sheet = worksheet(kind, seed);
      return print(messages.worksheet.title(sheet.title), sheet, drawWorksheet);
    },

    checklistPdf(skillId) {
      const one = skillId === ALL_SKILLS ? undefined : skillById(catalogue, skillId);
      const skills = one ? [one] : [...catalogue.skills.values()];
      const title = messages.checklist.title(one?.shortTitle);
      return print(title, { skills, supplies: catalogue.supplies }, drawChecklists);
    },

    async chapterPdf(id) {
      const chapter = (await library.contents()).find((each) => each.id === id);
      if (!chapter) throw new Refusal("not-found", "No chapter has this id.");
      const documents: StudyDocument[] = [];
      for (const listed of chapter.documents) documents.push(await library.read(listed.id));
      return print(chapter.title, { title: chapter.title, documents }, drawGuide);
    },

    async documentPdf(id) {
      const document = await library.read(id);
      return print(document.title, { title: document.title, documents: [document] }, drawGuide);
    },
  };
}
