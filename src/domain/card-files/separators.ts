/** In the order in which they are believed. */
export const SEPARATORS = {
  tab: "\t",
  semicolon: ";",
  comma: ",",
  pipe: "|",
  dash: " - ",
  "en dash": " – ",
  colon: ":",
} as const;
export type SeparatorName = keyof typeof SEPARATORS;

export const SEPARATOR_NAMES = Object.keys(SEPARATORS) as [SeparatorName, ...SeparatorName[]];
