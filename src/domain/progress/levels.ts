/** What is stored for each chat mode and simulation difficulty. */
export const LEVELS = { easy: 0, broad: 0, hard: 1, specific: 1, extraHard: 2 } as const;
