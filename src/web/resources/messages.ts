import type { WorksheetKind } from "#domain/worksheets";

export const messages = {
  title: "Resources",
  intro: "Things to read, watch, work through and print.",
  all: "All resources",
  guides: { title: "Study guides", description: "Short pages on every exam topic." },
  demonstrations: {
    title: "Skill demonstrations",
    description: "Watch each skill, with captions and a voice.",
    steps: (count: number): string => `${count} steps`,
  },
  printables: {
    title: "PDFs to print",
    description: "Checklists, study guides and worksheets.",
    checklists: "Skill checklists",
    checklistsNote: "Give one to a partner, who can tick each step as you do it.",
    allSkills: "All skills",
    guides: "Study guides",
    worksheets: "Worksheets",
    worksheetsNote: "Each download has new problems, with the answer key on the last page.",
    which: "Choose one",
    save: "Download PDF",
    saveNamed: (what: string): string => `Download PDF: ${what}`,
  },
  links: {
    title: "Other websites",
    description: "The exam's own pages, a free textbook and the rules.",
    note: "Bedside does not run these sites. Their pages can move or change.",
    from: (publisher: string, description: string): string => `${publisher}. ${description}`,
  },
  states: {
    title: "Your state's rules",
    description: "Training hours, the exam vendor and the registry.",
    choose: "State",
    none: "Choose your state",
    warning:
      "Rules change, and some of our sources are old. Check with your state's registry before you pay or enroll.",
    federal:
      "Federal law asks for at least 75 hours of training. At least 16 of them are hands-on practice.",
    training: "Training hours",
    clinical: "Of those, clinical hours",
    dated: "Date of these hours",
    vendor: "Exam vendor",
    evidence: "Vendor named by",
    registry: "Registry page",
    unconfirmed: "Unconfirmed",
    undated: "The source has no date",
    evidences: {
      official: "The state or the vendor",
      secondary: "Another website only: unconfirmed",
    },
    exam: "The exam",
    open: (state: string): string => `Open the ${state} registry page`,
    sources: "Sources",
  },
  worksheets: {
    title: "Worksheets",
    kinds: {
      "intake-and-output": {
        title: "Intake and output",
        description: "Change ounces to mL, and add up a shift.",
      },
      "vital-signs": { title: "Vital signs", description: "Which readings do you report?" },
      abbreviations: { title: "Abbreviations", description: "Read a care plan's short forms." },
    } satisfies Record<WorksheetKind, { title: string; description: string }>,
    gone: "There is no such worksheet",
    numbered: (number: number, prompt: string): string => `${number}. ${prompt}`,
    unit: (unit: string): string => `Answer in ${unit}`,
    check: "Check my answers",
    score: (right: number, all: number): string =>
      `You got ${right} of ${all} right. The answer key is under each problem.`,
    marks: { right: "Right.", wrong: "Not right.", blank: "No answer." },
    key: (answer: string, unit: string): string => `Answer: ${`${answer} ${unit}`.trim()}.`,
    another: "New problems",
    print: "Download PDF",
  },
};
