const steps = (count: number, kind: string): string =>
  `${count} ${kind} ${count === 1 ? "step" : "steps"}`;

export const messages = {
  pass: "Pass",
  notYet: "Not yet",
  passed: "You did every step that a pass requires.",
  passedWithout: (step: string): string =>
    `You did enough steps to pass here, but you left out one that real care needs: ${step}. Never skip it with a client or on the exam.`,
  perfect: "You did every step, in a safe order.",
  missedRequired: (critical: number, safety: number): string => {
    const parts = [
      critical > 0 && steps(critical, "critical"),
      safety > 0 && steps(safety, "safety"),
    ];
    return `Work on ${parts.filter(Boolean).join(" and ")}. You cannot pass without ${critical + safety === 1 ? "it" : "them"}.`;
  },
  tooFew: (percent: number): string => `You need ${percent}% of the steps to pass.`,
  leftOut: (step: string): string => `This skill cannot be done without one step: ${step}.`,
  harm: "Something that you did could harm a client. You cannot pass with it.",
  score: "Score",
  stepsCompleted: "Steps completed",
  time: "Time",
  hintsUsed: "Hints used",
  readWhy: "Read more",
  guide: "Read the skill guide",
  toWorkOn: "What to work on",
  doneSteps: (count: number): string => `Steps you did (${count})`,
  realClient: "With a real client",
  rules: "Rules for the whole skill",
  commonFailures: "Mistakes to avoid on the test",
  critical: "Critical step",
  safety: "Safety step",
  status: { done: "Done", missed: "Missed", wrong: "Done wrong", "out-of-order": "Out of order" },
  youSaid: (quote: string): string => `You said: “${quote}”`,
  why: "Why it matters:",
  tooLate: (names: string[]): string =>
    `You went on to ${names.join(" and ")} before you did this.`,
  tooEarly: (names: string[]): string => `This comes after ${names.join(" and ")}.`,
};
