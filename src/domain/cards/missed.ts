import type { Skill, Step } from "#domain/catalogue";
import type { Letter } from "#domain/quiz";
import type { Sides } from "./card.ts";

interface MarkedQuestion {
  question: string;
  options: Record<Letter, string>;
  reasons: Record<Letter, string>;
  correctAnswer: Letter;
}

const bullets = (lines: readonly string[]): string[] => lines.map((line) => `• ${line}`);

/** A stem often needs its options. They are sorted, so that every shuffle makes the same card. */
export function cardForQuestion(marked: MarkedQuestion): Sides {
  const { question, options, reasons, correctAnswer } = marked;
  return {
    front: [question, ...bullets(Object.values(options).sort())].join("\n"),
    back: `${options[correctAnswer]}\n\n${reasons[correctAnswer]}`,
  };
}

/** The step before it is the cue, so the card drills both its place and its details. */
export function cardForStep({ shortTitle, steps }: Skill, step: Step): Sides {
  const before = steps[steps.findIndex(({ id }) => id === step.id) - 1];
  const cue = before ? `what comes after “${before.name}”` : "what comes first";
  return {
    front: `${shortTitle}: ${cue}, and how do you do it?`,
    back: [step.does, ...bullets(step.checks), "", step.why].join("\n"),
  };
}
