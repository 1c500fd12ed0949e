import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { useServer } from "../testing/app.ts";
import { cardsOf } from "../testing/cards.ts";

const server = useServer();
const preview = async (bytes) =>
  (await server.learner()).send("POST", "/api/flashcards/import/preview", bytes);

const TEXT = "Back;Front\r\n“Nothing” by mouth – it’s 37 °C…;NPO\r\n";

test.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16le", false],
  ["utf-16be", true],
  ["windows-1252", false],
])("a file in %s (with a mark: %s) reads the same", async (encoding, addBOM) => {
  expect((await preview(iconv.encode(TEXT, encoding, { addBOM }))).body).toEqual({
    cards: [{ front: "NPO", back: "“Nothing” by mouth – it’s 37 °C…" }],
    warnings: [],
  });
});

test.each([
  [Buffer.from("PK\x03\x04rest"), 400, "save it as CSV"],
  [Buffer.from("a,b;c\nd,e;f"), 400, "at the semicolon or at the comma"],
  [Buffer.alloc(20 * 1024 * 1024 + 1, "a"), 413, "20 MB"],
])("a file that cannot be read says why (%#)", async (bytes, status, cause) => {
  expect(await preview(bytes)).toMatchObject({
    status,
    body: { message: expect.stringContaining(cause) },
  });
});

test("importing twice, even at once or under another name, makes no duplicates", async () => {
  const cards = cardsOf(await server.learner());
  const both = await Promise.all([1, 2].map(() => cards.import("a,b\nc,d", { title: "Week 1" })));
  expect(both.map(({ body }) => body.added).sort()).toEqual([0, 2]);
  expect((await cards.import("A;b", { title: "Other" })).body).toMatchObject({
    deckId: null,
    skipped: 1,
  });
  expect((await cards.import("c,d\ne,f", { title: "week 1" })).body).toMatchObject({
    added: 1,
    skipped: 1,
  });
  expect((await cards.overview()).decks.filter(({ isOwn }) => isOwn)).toMatchObject([
    { title: "Week 1", total: 3 },
  ]);
});

test("20,000 cards go in, in their order, and an import past her limit adds nothing", async () => {
  const cards = cardsOf(await server.learner());
  const file = (name, length) => Array.from({ length }, (_, n) => `${name} ${n}\tback`).join("\n");
  expect((await cards.import(file("a", 20_001))).body.message).toContain("at most 20,000 cards");
  const { deckId } = (await cards.import(file("a", 20_000))).body;
  expect((await cards.queue({ deckId, limit: 2 })).map(({ front }) => front)).toEqual([
    "a 0",
    "a 1",
  ]);
  await cards.import(file("b", 20_000));
  expect((await cards.import(file("c", 10_001))).body.message).toContain("at most 50,000 cards");
  expect((await cards.overview()).decks[0].total).toBe(40_000);
});

test.each(["csv", "anki"])("a %s export imports whole into another account", async (format) => {
  const [ana, bea] = [await server.learner(), await server.learner()];
  const { id: deckId } = await ana.post("/api/flashcards/decks", { title: 'Tuần 1/2 "a"\r\nb' });
  await cardsOf(ana).add("=1+1", 'BP <90, "low"\nTell the nurse', deckId);
  const file = await ana.send("GET", `/api/flashcards/export?deckId=${deckId}&format=${format}`);
  expect(file.headers["content-disposition"]).toContain(
    "filename*=UTF-8''Tu%E1%BA%A7n%201%202%20a%20b.",
  );
  const imported = await cardsOf(bea).import(file.bytes);
  expect(await cardsOf(bea).list(imported.body.deckId)).toMatchObject([
    { front: "=1+1", back: 'BP <90, "low"\nTell the nurse' },
  ]);
});
