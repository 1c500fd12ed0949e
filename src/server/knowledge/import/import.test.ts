import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { useServer } from "../../testing/app.ts";
import { contentWith, DRAFT, pdfOf } from "../../testing/knowledge.ts";

const EXPORT = "/api/admin/knowledge/export";
const upload = (admin, filename, bytes, query = "") =>
  admin.send(
    "POST",
    `/api/admin/knowledge/import?filename=${encodeURIComponent(filename)}${query}`,
    Buffer.from(bytes),
  );

describe("importing", () => {
  const server = useServer({}, () => ({ content: contentWith() }));

  async function imported(filename, bytes, query) {
    const admin = await server.admin();
    const { body } = await upload(admin, filename, bytes, query);
    expect(body.failures, body.message).toEqual([]);
    return Promise.all(body.documentIds.map((id) => admin.get(`/api/admin/documents/${id}`)));
  }

  const TEXT = "Keep the water at 105 °F.\n\n## The client’s choice\n\nLet her test it.";
  const FILES = {
    "bath.json": JSON.stringify(
      [{ ...DRAFT, title: "Bath water", content: TEXT, category: "adl-assistance" }],
      null,
      2,
    ),
    "bath.md": `---\ncategory: adl-assistance\n---\n\n# Bath water\n\n${TEXT}\n`,
  };
  const SAVED_AS = {
    "UTF-8": (text) => text,
    "a byte-order mark": (text) => `\ufeff${text}`,
    "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "Windows-1252": (text) => Buffer.from(text.replace("’", "\x92"), "latin1"),
    "Windows line ends": (text) => text.replaceAll("\n", "\r\n").replaceAll("\\n", "\\r\\n"),
    "spaces at line ends": (text) => text.replaceAll("\n", "  \n"),
    "another letter case": (text) =>
      text.replace("adl-assistance", "ADL Assistance").replace("category", "Category"),
  };

  describe.each(Object.keys(FILES))("%s", (filename) => {
    test.each(Object.keys(SAVED_AS))("reads the same with %s", async (way) => {
      expect(await imported(filename, SAVED_AS[way](FILES[filename]))).toMatchObject([
        { title: "Bath water", content: TEXT, category: "adl-assistance" },
      ]);
    });
  });

  test("a bad document is named with its reason, and the good ones go in", async () => {
    const documents = [
      { ...DRAFT, id: "good" },
      { ...DRAFT, title: "Odd one", category: "cooking" },
      "just text",
      { ...DRAFT, id: "good", title: "Same id" },
    ];
    const { body } = await upload(
      await server.admin(),
      "mixed.json",
      JSON.stringify({ documents }),
    );
    expect(body).toMatchObject({ successful: 1, failed: 3, documentIds: ["good"] });
    expect(body.failures).toEqual([
      {
        document: "2. Odd one",
        reason: expect.stringMatching(/^Unknown category "cooking". Use one of: infection-control/),
      },
      { document: "Document 3", reason: "A document must be an object with a title and content" },
      { document: "4. Same id", reason: "An earlier document in this file has the same id" },
    ]);
  });

  test("a long text is split to fit with no word lost, and importing it again adds nothing", async () => {
    const text = Array.from(
      { length: 600 },
      (_, index) => `Rule ${index} is to knock before you go in.`,
    ).join("\n\n");
    const parts = await imported("house_rules.txt", text, "&status=draft&skillId=foot-care");
    expect(parts.map(({ title }) => title)).toEqual(
      [1, 2, 3].map((part) => `house rules (part ${part} of 3)`),
    );
    expect(parts.map(({ content }) => content).join("\n\n")).toBe(text);
    expect(parts[0]).toMatchObject({ status: "draft", skillId: "foot-care" });

    const admin = await server.admin();
    const { id, version } = parts[0];
    await admin.put(`/api/admin/documents/${id}`, {
      version,
      document: { ...parts[0], status: "published" },
    });
    expect((await upload(admin, "house_rules.txt", text, "&status=draft")).body).toMatchObject({
      created: 0,
      unchanged: 3,
    });
    expect((await admin.get(`/api/admin/documents/${id}`)).status).toBe("published");
  });

  test("an admin's document is replaced only on request, keeping what the file does not mention", async () => {
    const admin = await server.admin();
    const { id, version } = await admin.post("/api/admin/documents", {
      document: { ...DRAFT, status: "draft" },
    });
    await admin.put(`/api/admin/documents/${id}/review`, {
      version,
      review: { reviewer: "Test Reviewer", credential: "RN" },
    });
    const { review, reviewedTextHash } = (await admin.get(EXPORT)).documents.find(
      (each) => each.id === id,
    );
    const file = JSON.stringify({
      id,
      title: "Changed",
      content: "Never signed.",
      review,
      reviewedTextHash,
    });

    expect((await upload(admin, "a.json", file)).body.failures).toMatchObject([
      { reason: expect.stringContaining(`overwrite "${DRAFT.title}"`) },
    ]);
    expect((await upload(admin, "a.json", file, "&replace=true")).body.updated).toBe(1);
    expect(await admin.get(`/api/admin/documents/${id}`)).toMatchObject({
      title: "Changed",
      status: "draft",
      tags: DRAFT.tags,
      review: null,
    });
  });

  test("a text with an id leaves no old part behind as it grows and shrinks", async () => {
    const admin = await server.admin();
    for (const words of [1000, 4800, 2800]) {
      await upload(
        admin,
        "a.md",
        `---\nid: handbook\n---\n${"word ".repeat(words)}`,
        "&replace=true",
      );
    }
    const { documents } = await admin.get(
      "/api/admin/documents?search=handbook&sort=title&order=asc",
    );
    expect(documents.map(({ id }) => id)).toEqual(["handbook", "handbook-part-2"]);
  });

  test("a PDF keeps its headings, paragraphs and lists", async () => {
    const paragraph = "Check the water with a thermometer and then let the client test it. "
      .repeat(4)
      .trim();
    const pdf = await pdfOf((page) => {
      page.fontSize(18).text("Bath water").fontSize(11).moveDown().text(paragraph).moveDown();
      page.text("• Close the door").text("• Stay close").addPage().text("Report a burn at once.");
    });
    expect(await imported("Unit 4.PDF", pdf)).toMatchObject([
      {
        title: "Unit 4",
        content: `## Bath water\n\n${paragraph}\n\n- Close the door\n- Stay close\n\nReport a burn at once.`,
      },
    ]);
  });

  test.each([
    [
      "cut.json",
      () => '[\n{"title": "A"},\n{"title" "B"}]',
      /^cut.json: It is not valid JSON near line 3/,
    ],
    ["empty.txt", () => " \n", /It is empty/],
    ["notes.docx", () => "PK", /Only .json, .md, .txt and .pdf/],
    ["future.json", () => '{"formatVersion": 2, "documents": []}', /newer Bedside/],
    ["many.json", () => JSON.stringify(Array(5001).fill({})), /limit of 5,000 documents/],
    ["fake.pdf", () => "Hello", /PDF could not be read/],
    ["scan.pdf", () => pdfOf((page) => page.rect(9, 9, 99, 99).fill()), /no text/],
    [
      "locked.pdf",
      () => pdfOf((page) => page.text("Secret"), { userPassword: "key" }),
      /needs a password/,
    ],
    [
      "packed.pdf",
      () => pdfOf((page) => page.text("a").addContent(Buffer.alloc(101 * 2 ** 20, " "))),
      /limit of 100 MB/,
    ],
    ["huge.txt", () => Buffer.alloc(20 * 2 ** 20 + 1, "a"), /limit of 20 MB/],
  ])("%s is refused with the cause", async (filename, make, message) => {
    const reply = await upload(await server.admin(), filename, await make());
    expect([400, 413]).toContain(reply.status);
    expect(reply.body.message).toMatch(message);
  });

  test("no jumble of bytes causes a 500", async () => {
    const admin = await server.admin();
    const piece = fc.constantFrom(
      "---\n",
      "# ",
      "title: ",
      "[",
      "]",
      "{",
      '"',
      "*a",
      "\n",
      "\0",
      "é",
      "- ",
      "id: ",
      "> ",
    );
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.array(piece).map((pieces) => pieces.join("")),
    );
    const property = fc.asyncProperty(
      fc.constantFrom("a.json", "a.md", "a.txt", "a.pdf"),
      bytes,
      async (name, file) => {
        expect((await upload(admin, name, file)).status).toBeLessThan(500);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 150 });
  });
});

describe("export then import", () => {
  const [source, target] = [useServer(), useServer()];

  test("gives the same base, here and on a new site, with no duplicates", async () => {
    const admin = await source.admin();
    const custom = await admin.post("/api/admin/documents", {
      document: { ...DRAFT, status: "archived" },
    });
    await admin.put(`/api/admin/documents/${custom.id}/review`, {
      version: 1,
      review: { reviewer: "Test Reviewer", credential: "RN" },
    });
    await admin.put("/api/admin/documents/guide-foot-care", { version: 1, document: DRAFT });
    await admin.delete("/api/admin/documents/guide-mouth-care");
    const exported = await admin.get(EXPORT);
    const baseOf = async (client) => ({
      ...(await client.get(EXPORT)),
      exportedAt: exported.exportedAt,
    });

    expect((await upload(admin, "base.json", JSON.stringify(exported))).body).toMatchObject({
      created: 0,
      updated: 0,
      failed: 0,
    });
    expect(await baseOf(admin)).toEqual(exported);

    const other = await target.admin();
    expect((await upload(other, "base.json", JSON.stringify(exported))).body).toMatchObject({
      created: 1,
      updated: 1,
      deleted: 1,
      failed: 0,
    });
    expect(await baseOf(other)).toEqual(exported);
  });
});
