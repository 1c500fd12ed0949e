import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { EXPORT_FORMATS, readCards, UnreadableCards, writeCards } from "./index.ts";

const pairs = (text, options) => readCards(text, options).cards.map((c) => [c.front, c.back]);

const CLEAN = [
  ["Supine", "On the back, face up"],
  ["Intake to output", "Near 1:1"],
  ["NPO", "Nothing by mouth; no water"],
];
const TABBED = CLEAN.map((card) => card.join("\t")).join("\n");
const csv = (rows, delimiter = ",", quotes = false) =>
  Papa.unparse(rows, { delimiter, quotes, newline: "\n" });

describe("a file as people save it reads the same as a clean one", () => {
  test.each([
    ["commas", csv(CLEAN)],
    ["semicolons", csv(CLEAN, ";")],
    ["pipes", csv(CLEAN, "|")],
    ["everything quoted", csv(CLEAN, ",", true)],
    ["a sep= line", `sep=;\n${csv(CLEAN, ";")}`],
    ["a quoted sep= line", `"sep=,"\n${csv(CLEAN)}`],
    ["a header", csv([["Term", "Definition"], ...CLEAN])],
    [
      "a header with the back first",
      csv([["BACK", " Front "], ...CLEAN.map((c) => c.toReversed())]),
    ],
    [
      "a header with one known name",
      csv([["Definition", "Item"], ...CLEAN.map((c) => c.toReversed())]),
    ],
    [
      "more columns",
      csv([["#", "Answer", "Tags", "Question"], ...CLEAN.map(([f, b], n) => [n, b, "x", f])]),
    ],
    ["numbered rows", csv(CLEAN.map((card, n) => [n + 1, ...card]))],
    ["a title and blank rows", `My cards,\n,\n\n${csv(CLEAN)}\n,\n`],
    ["a title above a header", `Week 3, chapter 2\n\n${csv([["Front", "Back"], ...CLEAN], ";")}`],
    ["a repeated header", csv([["Front", "Back"], CLEAN[0], ["Front", "Back"], ...CLEAN.slice(1)])],
    ["empty columns on both sides", csv(CLEAN.map((card) => ["", ...card, "", ""]))],
    ["spaces after the commas", CLEAN.map(([front, back]) => `${front}, "${back}"`).join("\n")],
    ["Quizlet's tabs", TABBED],
    ["Quizlet's commas", CLEAN.map((card) => card.join(",")).join("\n")],
    [
      "Quizlet's commas under a header",
      `Front,Back\n${CLEAN.map((card) => card.join(",")).join("\n")}`,
    ],
    ["Quizlet's semicolons between cards", `${TABBED.replaceAll("\n", ";")};`],
    ["Quizlet's commas and semicolons", `${CLEAN.map((card) => card.join(",")).join(";")};`],
    ["a typed list with dashes", CLEAN.map((card) => card.join(" - ")).join("\n")],
    [
      "Word's numbered list with long dashes",
      CLEAN.map((card, n) => `${n + 1}.\t${card.join(" – ")}`).join("\n"),
    ],
    ["labelled lines", CLEAN.map(([front, back]) => `Q: ${front}\nA: ${back}`).join("\n\n")],
    [
      "a Markdown table",
      [
        "| Term | Definition |",
        "|---|---|",
        ...CLEAN.map((card) => `| ${card.join(" | ")} |`),
      ].join("\n"),
    ],
    ["curly quotes", CLEAN.map(([front, back]) => `“${front}”,“${back}”`).join("\n")],
    ["columns lined up with tabs", TABBED.replace("\t", "\t\t")],
    [
      "a title with a header's word in it",
      `Chapter 3,Terms\n${csv([["Term", "Definition"], ...CLEAN])}`,
    ],
    ["an Anki file saved again by a spreadsheet", `#separator:tab,\n#html:false,\n${csv(CLEAN)}`],
    ["a typed list with colons", CLEAN.map((card) => card.join(": ")).join("\n")],
    [
      "Anki's plain export",
      `#separator:tab\n#html:false\n#tags column:3\n${TABBED.replace(/$/gm, "\tcna")}`,
    ],
    [
      "Anki's export with every column",
      `#separator:Tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n${TABBED.replace(/^/gm, "f#x\tBasic\tCNA::Terms\t")}`,
    ],
    [
      "Anki's named columns",
      `#separator:Semicolon\n#columns:Back;Front\n${csv(
        CLEAN.map((c) => c.toReversed()),
        ";",
      )}`,
    ],
  ])("%s", (_, text) => {
    expect(pairs(text)).toEqual(CLEAN);
  });
});

test.each([
  ["Intake to output,Near 1:1", "Intake to output", "Near 1:1"],
  ["Supine,On the back, face up", "Supine", "On the back, face up"],
  ["Supine\tOn the back, face up", "Supine", "On the back, face up"],
  ["Supine;On the back, face up", "Supine", "On the back, face up"],
  ["One liter,1,000 mL", "One liter", "1,000 mL"],
  ["1,000 mL;One liter", "1,000 mL", "One liter"],
  ["If he falls, what do you do?,Call the nurse", "If he falls, what do you do?", "Call the nurse"],
  ["1,000 mL,1 liter\nNPO,Nothing", "1,000 mL", "1 liter"],
  ["Fiebre;38,0 °C\nNormal;37,0 °C", "Fiebre", "38,0 °C"],
  ["RACE\tRescue\nAlarm\n\nPRN\tAs needed", "RACE", "Rescue\nAlarm"],
  ["Posterior,Back", "Posterior", "Back"],
  ['"Stat" order\tDo it "now"', '"Stat" order', 'Do it "now"'],
  ["Height,5'4\" tall", "Height", "5'4\" tall"],
  ['RACE,"Rescue\nAlarm"', "RACE", "Rescue\nAlarm"],
  ["Report,BP <90 & <b>low</b>", "Report", "BP <90 & <b>low</b>"],
  ["#1 rule,Wash hands", "#1 rule", "Wash hands"],
  [
    "#html:true\n<b>BP</b>&nbsp;&lt;90\tLow<br>Tell<div>the nurse</div>",
    "BP <90",
    "Low\nTell\nthe nurse",
  ],
  [
    "#html:true\nLather for {{c1::20::number}} seconds\t\nx\ty",
    "Lather for [number] seconds",
    "Lather for 20 seconds",
  ],
])("%j is one card", (text, front, back) => {
  expect(pairs(text)[0]).toEqual([front, back]);
});

test.each([
  ["", "There are no cards"],
  ["Front,Back\n", "There are no cards"],
  ["Supine\nProne", "No separator was found"],
  ["a,b;c\nd,e;f", "split at the semicolon or at the comma"],
  ['a,b\nc,"never closed\ne,f', "Line 2 opens a quotation mark"],
  ["Term,Question,Answer\na,b,c", 'could be the front: "Term" and "Question"'],
  ["#separator:wavy\na\tb", 'names "wavy" as its separator'],
  [Array.from({ length: 20_001 }, (_, n) => `card ${n}\tback`).join("\n"), "at most 20,000 cards"],
])("what cannot be read says why (%#)", (text, cause) => {
  expect(() => readCards(text)).toThrow(cause);
});

test("her choice of separator and side settles an ambiguous file", () => {
  expect(pairs("a,b;c\nd,e;f", { separator: "semicolon", swap: true })).toEqual([
    ["c", "a,b"],
    ["f", "d,e"],
  ]);
});

test("every line that is left out is named", () => {
  const text = `#html:true\na\t"b\nb"\nalone\nA\t"B\nb"\nlong\t${"x".repeat(2001)}\nc\td<img src=e.png>`;
  expect(readCards(text).warnings).toEqual([
    "Skipped line 4: a card needs a front and a back.",
    "Skipped line 5: the same card is higher up.",
    "Skipped line 7: the limit is 1,000 characters for a front and 2,000 for a back.",
    "Pictures and sounds were left out of line 8.",
  ]);
  expect(readCards("Oral,98.6¡F").warnings).toEqual([expect.stringContaining("CSV UTF-8")]);
  expect(readCards("a,b,c\nd,e,f").warnings).toEqual([
    expect.stringContaining("3 columns and no header"),
  ]);
});

const bits = fc.constantFrom(
  ..."a é 1 = + - @ ' \" , ; # < > & | : \n 中 <b> &amp;".split(" "),
  "x y",
);
const side = fc
  .array(bits, { minLength: 1, maxLength: 6 })
  .map((all) => all.join("").trim())
  .filter(Boolean);
const someCards = fc
  .array(fc.tuple(side, side), { minLength: 1, maxLength: 5 })
  .map((all) => all.map(([front, back], n) => ({ front: `${front}${n}`, back })));

test.each(EXPORT_FORMATS)(
  "a %s export reads back whole, and has no cell that would run",
  (format) => {
    const property = fc.property(someCards, (cards) => {
      const text = writeCards(
        cards.map((card) => ({ ...card, deck: "=Mine" })),
        format,
      );
      const cells = Papa.parse(text, { delimiter: format === "csv" ? "," : "\t" }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
      expect(readCards(text.replace("\ufeff", "").replaceAll("\r\n", "\n")).cards).toEqual(cards);
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
  },
);

test("any text gives cards within the limits, or a reason", () => {
  const noise = fc.oneof(
    bits,
    fc.constantFrom("\t", "\0", "sep=", "#html:true", "#tags column:", "Front", "Back"),
  );
  const property = fc.property(fc.array(noise, { maxLength: 30 }), (parts) => {
    try {
      for (const { front, back } of readCards(parts.join("")).cards)
        expect([front, back].filter((text) => text === "" || text.includes("\0"))).toEqual([]);
    } catch (error) {
      expect(error).toBeInstanceOf(UnreadableCards);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
