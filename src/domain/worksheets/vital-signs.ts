import type { Random } from "#domain/random";
import type { Problem, Sheet } from "./worksheet.ts";

const LEVELS = {
  low: "Too low: tell the nurse",
  normal: "Normal",
  high: "Too high: tell the nurse",
};
type Level = keyof typeof LEVELS;

interface Sign {
  normal: string;
  /** Each keeps clear of the edges on which books differ. */
  ranges: Partial<Record<Level, [least: number, most: number]>>;
  write: (value: number) => string;
}

const SIGNS: Sign[] = [
  {
    normal: "A normal pulse is 60 to 100 beats a minute.",
    ranges: { low: [42, 54], normal: [64, 88], high: [108, 132] },
    write: (beats) => `Pulse: ${beats} beats a minute, and even`,
  },
  {
    normal: "Normal breathing is 12 to 20 breaths a minute.",
    ranges: { low: [6, 9], normal: [13, 18], high: [26, 34] },
    write: (breaths) => `Respirations: ${breaths} a minute`,
  },
  {
    normal: "A normal oral temperature is about 97.6 to 99.6 °F.",
    ranges: { low: [940, 954], normal: [979, 990], high: [1006, 1032] },
    write: (tenths) => `Oral temperature: ${(tenths / 10).toFixed(1)} °F`,
  },
  {
    normal: "Normal blood pressure is at least 90/60, and below 120/80.",
    ranges: { low: [38, 43], normal: [52, 58], high: [78, 88] },
    write: (half) => `Blood pressure: ${2 * half}/${2 * Math.round(half * 0.61)}`,
  },
  {
    normal: "Normal oxygen saturation is 95 to 100%.",
    ranges: { low: [82, 87], normal: [96, 99] },
    write: (share) => `Oxygen saturation: ${share}%`,
  },
];

function judgingProblems(random: Random): Problem[] {
  const all = SIGNS.flatMap(({ normal, ranges, write }) =>
    random
      .shuffle(Object.entries(ranges))
      .slice(0, 2)
      .map(([level, range]) => ({
        prompt: write(random.integer(...range)),
        options: Object.values(LEVELS),
        unit: "",
        answer: LEVELS[level as Level],
        working: normal,
      })),
  );
  return random.shuffle(all);
}

function doubling(what: string, count: number): Problem {
  return {
    prompt: `You count ${count} even ${what} in 30 seconds. How many is that in a minute?`,
    options: [],
    unit: what,
    answer: String(2 * count),
    working: `${count} × 2 = ${2 * count}. On the skills test, always count for a full minute.`,
  };
}

export function vitalSigns(random: Random): Sheet {
  return {
    title: "Vital signs",
    instructions:
      "Each reading is from an adult who is resting. Decide if it is too low, normal or too high.",
    documentId: "normal-vital-signs",
    record: null,
    problems: [
      ...judgingProblems(random),
      doubling("beats", random.integer(32, 44)),
      doubling("breaths", random.integer(7, 9)),
    ],
  };
}
