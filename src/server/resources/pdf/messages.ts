export const messages = {
  footer:
    "Bedside study aid. Not affiliated with Credentia or NCSBN. Follow your state's handbook.",
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  unreviewed: "Model-written. Not yet reviewed by a nurse.",
  nameAndDate: "Name ______________________________      Date ______________",
  guide: {
    contents: "In this chapter",
    custom: "Added by this site. Not yet reviewed by a nurse.",
    reviewed: (reviewer: string, credential: string, date: string): string =>
      `Reviewed by ${reviewer}, ${credential}, on ${date}.`,
    sources: (titles: readonly string[]): string => `Sources read: ${titles.join("; ")}.`,
  },
  checklist: {
    title: (skill = "All skills"): string => `${skill} checklist`,
    supplies: (names: readonly string[]): string => `You need: ${names.join(", ").toLowerCase()}.`,
    critical: "CRITICAL",
    safety: "SAFETY",
    rules: "All the way through",
    passRule: (percent: number): string =>
      `Practice target: every critical step, every safety step and ${percent}% of all steps.`,
    realClient: "With a real client",
  },
  worksheet: {
    title: (subject: string): string => `${subject} worksheet`,
    number: (seed: number): string => `Sheet number ${seed}.`,
    key: (subject: string): string => `${subject}: answer key`,
    blank: "____________",
  },
};
