export const MINUTES_PER_DAY = { least: 10, usual: 20, most: 240 };
