import type { Problem, Worksheet } from "#domain/worksheets";
import { messages } from "./messages.ts";
import { INK, STYLES, type Paper } from "./paper.ts";

const words = messages.worksheet;
const INDENT = 22;

const letterAt = (place: number): string => String.fromCharCode(65 + place);
const numbered = (at: number): { text: string; indent: number } => ({
  text: `${at + 1}.`,
  indent: 0,
});

function answerLine({ options, unit }: Problem): string {
  if (options.length === 0) return `${words.blank} ${unit}`;
  // A line may break between options, but not inside one.
  return options
    .map((option, at) => `${letterAt(at)}. ${option}`.replaceAll(" ", "\u00a0"))
    .join("        ");
}

function drawKey(paper: Paper, { title, seed, problems }: Worksheet): void {
  paper.pdf.addPage();
  paper.write(words.key(title), STYLES.title);
  paper.write(words.number(seed), STYLES.note);
  problems.forEach(({ options, unit, answer, working }, at) => {
    const key =
      options.length > 0 ? `${letterAt(options.indexOf(answer))}. ${answer}` : `${answer} ${unit}`;
    paper.write(key, { font: "bold", indent: INDENT, after: working ? 0 : 8 }, numbered(at));
    if (working) paper.write(working, { indent: INDENT, color: INK.soft, after: 8 });
  });
}

export function drawWorksheet(paper: Paper, sheet: Worksheet): void {
  const { title, seed, instructions, record, problems } = sheet;
  paper.write(words.title(title), STYLES.title);
  paper.write(`${words.number(seed)} ${messages.unreviewed}`, STYLES.note);
  paper.write(messages.nameAndDate, { size: 10, after: 8 });
  paper.write(instructions, { after: 8 });
  if (record) {
    paper.heading(record.title);
    for (const { time, text } of record.entries)
      paper.write(text, { indent: 40, after: 1 }, { text: time, indent: 0 });
    paper.pdf.y += 12;
  }
  problems.forEach((problem, at) => {
    const isWritten = problem.options.length === 0;
    const style = { size: 10, indent: INDENT, after: 9 };
    paper.keep(paper.heightOf(problem.prompt) + paper.heightOf(answerLine(problem), style));
    paper.write(
      problem.prompt,
      { font: "bold", indent: INDENT, after: isWritten ? 8 : 1 },
      numbered(at),
    );
    paper.write(answerLine(problem), style);
  });
  drawKey(paper, sheet);
}
