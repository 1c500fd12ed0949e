import fc from "fast-check";
import { expect, test } from "vitest";
import { termFinder } from "./index.ts";

const find = termFinder([
  { word: "pressure injury", forms: ["pressure injuries"] },
  { word: "pressure", forms: [] },
  { word: "Fowler's", forms: [] },
  { word: "range of motion", forms: [] },
]);
const marked = (text) => find(text).flatMap(({ text, term }) => (term ? [[text, term.word]] : []));

test.each([
  ["Pressure injuries hurt.", [["Pressure injuries", "pressure injury"]]],
  ["Use pressure. Injury follows pressure", [["pressure", "pressure"]]],
  ["Sit in Fowler’s", [["Fowler’s", "Fowler's"]]],
  ["range-of-motion work", [["range-of-motion", "range of motion"]]],
  ["Pressured", []],
])("the hard words of %j", (text, words) => {
  expect(marked(text)).toEqual(words);
});

test("the pieces always make up the text again", () => {
  const bits = fc.constantFrom("pressure", "injury", " ", "-", ".", "of", "range", "motion", "é");
  const property = fc.property(fc.array(bits), (parts) => {
    const text = parts.join("");
    expect(find(text).reduce((all, piece) => all + piece.text, "")).toBe(text);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
