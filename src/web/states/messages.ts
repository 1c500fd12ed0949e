export const messages = {
  unknown: (state: string): string =>
    `We could not confirm who gives the exam in ${state}. Ask your training program.`,
  own: (state: string): string =>
    `Our sources say that ${state} uses Credentia. That is the exam that Bedside follows.`,
  other: (state: string, vendor: string): string =>
    `Our sources say that the exam in ${state} is given by ${vendor}. Bedside follows Credentia's exam.`,
  differs: (vendor: string): string => `How the ${vendor} exam differs`,
  unlisted:
    "We could not confirm how that exam differs. Its skill list, steps, time limits and pass mark may not be the same.",
  handbook:
    "Safe care is the same everywhere. Where your handbook and Bedside differ, follow your handbook.",
};
