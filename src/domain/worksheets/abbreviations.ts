import type { Sides } from "#domain/cards";
import { chunksOf } from "#domain/lists";
import type { Random } from "#domain/random";
import type { Sheet } from "./worksheet.ts";

const PROBLEMS = 12;
const OPTIONS = 4;

export function abbreviations(random: Random, cards: readonly Sides[]): Sheet {
  const groups = chunksOf(random.shuffle(cards), OPTIONS).slice(0, PROBLEMS);
  return {
    title: "Abbreviations",
    instructions: "Choose what each abbreviation means in a care plan or a chart.",
    documentId: "common-abbreviations",
    record: null,
    problems: groups.flatMap((group) =>
      group.slice(0, 1).map(({ front, back }) => ({
        prompt: `What does “${front}” mean?`,
        options: random.shuffle(group.map((card) => card.back)),
        unit: "",
        answer: back,
        working: "",
      })),
    ),
  };
}
