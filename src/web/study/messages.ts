export const messages = {
  title: "Study Guide",
  intro: "Short pages on everything that the exam covers. Ask a question, or open a chapter.",
  ask: "Ask a question",
  chapters: "Chapters",
  pages: (count: number): string => (count === 1 ? "1 page" : `${count} pages`),
  empty: "The study guide has no pages yet.",
  pdf: "Download PDF",
  back: "All chapters",
  practice: "Practice this skill",
  unavailable: "This page is not available",
  unavailableText: "It may have been moved or taken down.",
};
