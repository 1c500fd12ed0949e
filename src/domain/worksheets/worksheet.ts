export const WORKSHEET_KINDS = ["intake-and-output", "vital-signs", "abbreviations"] as const;
export type WorksheetKind = (typeof WORKSHEET_KINDS)[number];

export interface Problem {
  prompt: string;
  /** Empty where she writes a number. */
  options: string[];
  unit: string;
  answer: string;
  /** How to get the answer. */
  working: string;
}

export interface Worksheet {
  kind: WorksheetKind;
  seed: number;
  title: string;
  instructions: string;
  /** The study document that teaches it. */
  documentId: string;
  /** A record that some of the problems ask about. */
  record: { title: string; entries: { time: string; text: string }[] } | null;
  problems: Problem[];
}

export type Sheet = Omit<Worksheet, "kind" | "seed">;
