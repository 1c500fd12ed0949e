import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { isRequired, prerequisitesOf } from "#domain/catalogue";
import { draftFaults, guideIdOf } from "#domain/knowledge";
import { PACKAGE_ROOT } from "#server/platform";
import { content, skills } from "../testing/content.ts";
import { scratchFolder } from "../testing/database.ts";
import { loadContent } from "./load.ts";

describe("the flashcards", () => {
  const cards = content.decks.flatMap((deck) => deck.cards);

  test("are at least 500, with no front or id twice", () => {
    expect(cards.length).toBeGreaterThanOrEqual(500);
    expect(new Set(cards.map(({ front }) => front.toLowerCase())).size).toBe(cards.length);
    expect(new Set(cards.map(({ id }) => id)).size).toBe(cards.length);
  });

  test("cover every critical step", () => {
    const deck = JSON.parse(
      readFileSync(join(PACKAGE_ROOT, "content/cards/critical-steps.json"), "utf8"),
    );
    const critical = skills.flatMap(({ id, steps }) =>
      steps.filter((step) => step.critical).map((step) => `${id} ${step.id}`),
    );
    expect(deck.cards.map(({ skillId, stepId }) => `${skillId} ${stepId}`)).toEqual(
      expect.arrayContaining(critical),
    );
  });
});

describe("the skills", () => {
  const steps = skills.flatMap((skill) => skill.steps);

  test("match the exam's checklist in number", () => {
    expect([skills.length, steps.length, steps.filter(({ critical }) => critical).length]).toEqual([
      23, 277, 27,
    ]);
  });

  test("treat locks, rails, belts, identity and water as safety steps", () => {
    const mustBeSafety = [
      "lock-wheelchair",
      "secure-bed",
      "raise-side-rail",
      "apply-belt",
      "check-name",
      "check-water",
    ];
    const found = steps.filter(({ id }) => mustBeSafety.includes(id));
    expect(new Set(found.map(({ id }) => id)).size).toBe(mustBeSafety.length);
    expect(found.filter(({ safety }) => !safety)).toEqual([]);
  });

  test.each(skills)(
    "$id cannot be passed by recording a value that was never measured",
    (skill) => {
      const record = skill.steps.find(({ id }) => id === "record-result");
      expect(Boolean(record && prerequisitesOf(skill, record).some(isRequired))).toBe(
        skill.measurement !== null,
      );
    },
  );

  test("all have their art", () => {
    const pictures = [
      ...skills.map(({ id }) => `skills/${id}`),
      ...skills.flatMap(({ dropZones }) =>
        dropZones.filter(({ id }) => id !== "client").map(({ id }) => `zones/${id}`),
      ),
      ...content.catalogue.supplies.map(({ id }) => `supplies/${id}`),
      ...[...content.catalogue.castings.values()].map(({ patient }) => `patients/${patient.id}`),
    ];
    expect(
      pictures.filter((name) => !existsSync(join(PACKAGE_ROOT, "src/web/ui/art", `${name}.svg`))),
    ).toEqual([]);
  });
});

describe("the study text", () => {
  const written = content.documents.filter(({ id }) => !id.startsWith("checklist-"));
  const idsWhere = (test) => written.filter(test).map(({ id }) => id);

  test("has documents of 200 to 500 words, each with a source that was read", () => {
    const wordCount = (text) => text.split(/\s+/).filter((word) => /\w/.test(word)).length;
    expect(written.length).toBeGreaterThanOrEqual(250);
    expect(idsWhere(({ content: text }) => wordCount(text) < 200 || wordCount(text) > 500)).toEqual(
      [],
    );
    expect(idsWhere(({ sourcesRead }) => sourcesRead.length === 0)).toEqual([]);
  });

  test("has one summary for each topic of the outline, and a guide for each skill", () => {
    for (const { id } of content.bank.outline.flatMap(({ topics }) => topics)) {
      expect(
        idsWhere(({ topicId, isLead }) => topicId === id && isLead),
        id,
      ).toHaveLength(1);
    }
    for (const { id } of skills)
      expect(idsWhere(({ skillId }) => skillId === id)).toContain(guideIdOf(id));
  });

  test("has no two documents with one title, and none that the editor would refuse", () => {
    expect(new Set(content.documents.map(({ title }) => title)).size).toBe(
      content.documents.length,
    );
    expect(content.documents.flatMap((document) => Object.values(draftFaults(document)))).toEqual(
      [],
    );
  });
});

describe("an edited content folder", () => {
  function loadWith(file, rewrite) {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    cpSync(join(PACKAGE_ROOT, "content"), folder.path, { recursive: true });
    const path = join(folder.path, file);
    writeFileSync(path, rewrite(readFileSync(path, "utf8")));
    return loadContent(folder.path);
  }

  test.each([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("reads the same with %s", (_name, rewrite) => {
    expect(loadWith("skills/hand-hygiene.json", rewrite).version).toBe(content.version);
  });

  test("gets a new version when a word changes", () => {
    expect(
      loadWith("skills/hand-hygiene.json", (text) => text.replace("Take soap.", "Take some soap."))
        .version,
    ).not.toBe(content.version);
  });

  test.each([
    [
      "skills/hand-hygiene.json",
      '"critical": true',
      '"critical": "yes"',
      /hand-hygiene.json is not valid:\n.*steps.4.critical/,
    ],
    [
      "skills/hand-hygiene.json",
      '"dropZone": "faucet"',
      '"dropZone": "moon"',
      /step "turn-on-water": zone "moon" is not defined/,
    ],
    [
      "skills/hand-hygiene.json",
      '"id": "mrs-lee"',
      '"id": "nobody"',
      /patient "nobody" is not defined/,
    ],
    ["catalogue.json", '"foot-care",', "", /foot-care.json is missing from skillOrder/],
    [
      "questions/communication/hearing-loss.json",
      '"topic": "',
      '"topic": "no-',
      /topic "no-.*" is not defined/,
    ],
    [
      "questions/communication/hearing-loss.json",
      '"documentId": "',
      '"documentId": "no-',
      /document "no-.*" is not defined/,
    ],
    [
      "knowledge/skills/guide-foot-care.md",
      "criticality: ",
      "criticality: very ",
      /guide-foot-care.md is not valid:\n.*Unknown criticality/,
    ],
    ["word-items.json", '"basket"', '"basin"', /option "basin"/],
    ["outline.json", "[", "[,", /outline.json could not be read/],
  ])("names the fault in %s when %s becomes %s", (file, before, after, message) => {
    expect(() => loadWith(file, (text) => text.replace(before, after))).toThrow(message);
  });
});
