export const messages = {
  title: "Study offline",
  intro:
    "Save Bedside on your phone, and study on the bus. Your work is sent when you are back online.",
  save: "Save for offline",
  saving: "Saving...",
  size: "Flashcards, simulations, guides and a practice quiz, in about 1 MB.",
  saved: "Saved for offline",
  savedAt: (when: string): string => `Last updated ${when}. It updates itself when you are online.`,
  open: "See what works offline",
  update: "Update now",
  remove: "Remove from this phone",
  failed: (reason: string): string =>
    `It could not be saved. Check your connection and your phone's free space. (${reason})`,
  unsupported:
    "This browser cannot save Bedside. It needs a secure (https) address, and not a private window.",
  works: "What works with no connection",
  cards: { title: "Flashcards", description: "Two weeks of cards." },
  simulations: { title: "Skill simulations", description: "All the skills, with feedback." },
  guides: { title: "Study guide", description: "Every page." },
  quiz: {
    title: "Practice quiz",
    description: "With explanations. It does not count for readiness.",
  },
  needs: "Chat, Ask, mock exams and making new cards need a connection.",
  install: "To open Bedside like an app, choose Add to Home Screen in your browser's menu.",
  shared:
    "Logging out removes what is saved. Work that is not sent yet waits for you, and goes to no one else.",
};
