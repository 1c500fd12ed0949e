export const messages = {
  hint: "Show what this word means",
  hear: (word: string, guide: string): string => `Hear “${word}”: ${guide}`,
  hardWords: "Hard words:",
};
