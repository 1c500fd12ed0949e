import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { useServer } from "../testing/app.ts";
import { skills } from "../testing/content.ts";
import { DRAFT } from "../testing/knowledge.ts";

const server = useServer();
const squeezed = (text) => text.replace(/\s+/g, "");

async function pagesOf(learner, path) {
  const reply = await learner.send("GET", `/api/resources/pdf/${path}`);
  expect(reply.headers["content-type"]).toBe("application/pdf");
  return (await extractText(new Uint8Array(reply.bytes))).text.map(squeezed);
}

test("the checklists hold every step and mark, and each page says what it is", async () => {
  const pages = await pagesOf(await server.learner(), "checklists/all");
  const text = pages.join("");
  for (const { steps } of skills)
    for (const [at, { does, critical }] of steps.entries())
      expect(text).toContain(squeezed(`${at + 1}. ${does} ${critical ? "CRITICAL" : ""}`));
  pages.forEach((page, at) => expect(page).toContain(`Page${at + 1}of${pages.length}`));
});

test.each(["intake-and-output", "vital-signs", "abbreviations"])(
  "the %s worksheet prints as it shows, with its key on the last page",
  async (kind) => {
    const learner = await server.learner();
    const { problems } = await learner.get(`/api/resources/worksheets/${kind}?seed=42`);
    const pages = await pagesOf(learner, `worksheets/${kind}?seed=42`);
    for (const { prompt, answer, working } of problems) {
      expect(pages.slice(0, -1).join("")).toContain(squeezed(prompt));
      for (const part of [answer, working]) expect(pages.at(-1)).toContain(squeezed(part));
    }
  },
);

test("a guide prints what is published now, in any Latin letters, with markup as text", async () => {
  const admin = await server.admin();
  const document = {
    ...DRAFT,
    topicId: "faith",
    status: "published",
    content: "Rửa tay ≥ 20 s. <b>Now</b>\n\n1. **Wet**\n   - first",
  };
  const { id } = await admin.post("/api/admin/documents", { document });
  const chapter = async () => (await pagesOf(admin, "chapters/spiritual-cultural-needs")).join("");
  expect(await chapter()).toContain(
    "Addedbythissite.Notyetreviewedbyanurse.Rửatay≥20s.<b>Now</b>1.Wet•first",
  );

  await admin.put(`/api/admin/documents/${id}`, {
    version: 1,
    document: { ...document, status: "draft" },
  });
  expect(await chapter()).not.toContain("Rửatay");
  expect((await admin.send("GET", `/api/resources/pdf/documents/${id}`)).status).toBe(404);
});

test("every state is listed, and what is unconfirmed stays empty", async () => {
  const { states } = await (await server.learner()).get("/api/resources/states");
  expect(states).toHaveLength(51);
  expect(states.find(({ code }) => code === "ME")).toMatchObject({
    trainingHours: null,
    vendor: null,
  });
});
