import { expect, test } from "vitest";
import { content } from "../../server/testing/content.ts";
import { makeWorksheet, markAnswer, WORKSHEET_KINDS } from "./index.ts";

const { cards } = content.decks.find(({ id }) => id === "abbreviations");
const sheets = (kind) => Array.from({ length: 200 }, (_, seed) => makeWorksheet(kind, seed, cards));
const numbersIn = (text) => text.match(/\d+(\.\d+)?/g).map(Number);

test.each(WORKSHEET_KINDS)("%s follows its seed, and each key is one of its options", (kind) => {
  const all = sheets(kind);
  expect(makeWorksheet(kind, 3, cards)).toEqual(all[3]);
  expect(all[3].problems).not.toEqual(all[4].problems);
  expect(content.documents.map(({ id }) => id)).toContain(all[0].documentId);
  for (const { options, answer } of all.flatMap(({ problems }) => problems))
    expect(options.filter((option) => option === answer)).toHaveLength(Math.min(options.length, 1));
});

test("the totals in the key are what the printed record adds up to", () => {
  for (const { record, problems } of sheets("intake-and-output")) {
    const totals = [0, 0];
    for (const { text } of record.entries.filter(({ text }) => /oz|mL/.test(text))) {
      const amount =
        numbersIn(text)[0] * (/ oz/.test(text) ? 30 : 1) * (/half/.test(text) ? 0.5 : 1);
      totals[/^Vo/.test(text) ? 1 : 0] += amount;
    }
    expect(problems.slice(0, 2).map(({ answer }) => Number(answer))).toEqual(totals);
  }
});

// [the lowest that any book calls normal, the range that all do, the highest that any does]
const BOOKS = {
  Pulse: [[60, 60, 90, 100]],
  Respirations: [[12, 12, 18, 20]],
  Oral: [[97, 97.8, 99.1, 100.4]],
  Blood: [
    [90, 90, 119, 139],
    [60, 60, 79, 89],
  ],
  Oxygen: [[88, 95, 100, 100]],
};

test("no vital sign falls where books differ", () => {
  const judged = sheets("vital-signs").flatMap(({ problems }) => problems.slice(0, 10));
  for (const { prompt, answer } of judged) {
    BOOKS[prompt.match(/\w+/)[0]].forEach(([lowest, from, to, highest], at) => {
      const value = numbersIn(prompt)[at];
      const byAll = [value < lowest, value >= from && value <= to, value > highest];
      expect(byAll, prompt).toEqual([/low/.test(answer), answer === "Normal", /high/.test(answer)]);
    });
  }
});

test.each([
  ["1050", "right"],
  [" 1,050 ml ", "right"],
  ["1050.0", "right"],
  ["1050 oz", "wrong"],
  ["10,50", "wrong"],
  ["105", "wrong"],
  ["lots", "wrong"],
  [" ", "blank"],
])("for 1,050 mL, %j is %s", (written, mark) => {
  expect(markAnswer({ options: [], unit: "mL", answer: "1050" }, written)).toBe(mark);
});
