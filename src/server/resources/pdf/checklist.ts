import { setImmediate as letOthersRun } from "node:timers/promises";
import { isRequired, type Skill, type Step, type Supply } from "#domain/catalogue";
import { sum } from "#domain/scoring";
import { PASS_PERCENT } from "#domain/verdict";
import { messages } from "./messages.ts";
import { INK, STYLES, type Paper, type Run, type Style } from "./paper.ts";

const words = messages.checklist;
const STEP: Style = { size: 10.5, indent: 36, after: 0 };
const CHECKS: Style = { size: 9, indent: 36, color: INK.soft, after: 4 };

function drawStep(paper: Paper, step: Step, number: number): void {
  const checks = step.checks.map((check) => `${check}.`).join(" ");
  const runs: Run[] = [
    { text: step.does, font: isRequired(step) ? "bold" : "regular" },
    { text: step.critical ? `  ${words.critical}` : "", font: "bold", color: INK.bad },
    { text: step.safety ? `  ${words.safety}` : "", font: "bold", color: INK.warn },
  ];
  const line = runs.map(({ text }) => text).join("");
  paper.keep(paper.heightOf(line, { ...STEP, font: "bold" }) + paper.heightOf(checks, CHECKS));
  paper.pdf
    .lineWidth(0.8)
    .rect(paper.left, paper.pdf.y + 3, 9, 9)
    .stroke(INK.soft);
  paper.write(runs, STEP, { text: `${number}.`, indent: 16 });
  paper.write(checks, CHECKS);
}

function drawList(paper: Paper, title: string, items: readonly string[]): void {
  if (items.length === 0) return;
  const style = { size: 9.5, after: 1 };
  paper.keep(24 + sum(items.map((item) => paper.heightOf(item, { ...style, indent: 12 }))));
  paper.heading(title);
  paper.bullets(items, style);
}

function drawChecklist(paper: Paper, skill: Skill, supplies: readonly Supply[]): void {
  const needed = supplies.filter(({ id }) => skill.supplies.includes(id)).map(({ name }) => name);
  paper.pdf.outline.addItem(skill.shortTitle);
  paper.write(skill.title, { ...STYLES.title, size: 17 });
  paper.write(`${words.passRule(PASS_PERCENT)} ${messages.unreviewed}`, STYLES.note);
  paper.write(messages.nameAndDate, { size: 10, after: 8 });
  if (needed.length > 0) paper.write(words.supplies(needed), { size: 10, after: 8 });
  skill.steps.forEach((step, at) => drawStep(paper, step, at + 1));
  drawList(paper, words.rules, [
    ...skill.rules,
    ...(skill.measurement ? [skill.measurement.note] : []),
  ]);
  drawList(paper, words.realClient, skill.withRealClient);
}

/** Each skill starts a page, with a box for a partner to tick at each step. */
export async function drawChecklists(
  paper: Paper,
  { skills, supplies }: { skills: readonly Skill[]; supplies: readonly Supply[] },
): Promise<void> {
  for (const [at, skill] of skills.entries()) {
    if (at > 0) paper.pdf.addPage();
    drawChecklist(paper, skill, supplies);
    await letOthersRun();
  }
}
