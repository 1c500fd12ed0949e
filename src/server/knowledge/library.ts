import type { Reply, StudyDocument } from "#contract";
import { GENERAL, summaryOf } from "#domain/knowledge";
import type { Outline } from "#domain/quiz";
import { Refusal, type Database } from "#server/platform";
import { toDocument, type DocumentRow } from "./rows.ts";

type Chapters = Reply<"GET /knowledge/contents">["chapters"];

/** What learners can read: published documents only. */
export interface Library {
  contents(): Promise<Chapters>;
  all(): Promise<StudyDocument[]>;
  has(id: string): Promise<boolean>;
  read(id: string): Promise<StudyDocument>;
  summary(kind: "topic" | "skill", id: string): Promise<Reply<"GET /knowledge/summary/:kind/:id">>;
}

type Listed = Pick<DocumentRow, "id" | "title" | "topicId" | "skillId">;

function chaptersOf(outline: Outline, documents: readonly Listed[]): Chapters {
  const byTopic = outline.map(({ id, title, topics }) => ({
    id,
    title,
    documents: topics.flatMap((topic) => documents.filter(({ topicId }) => topicId === topic.id)),
  }));
  const placed = new Set(byTopic.flatMap((chapter) => chapter.documents));
  const rest = documents.filter((document) => !placed.has(document));
  return [
    ...byTopic,
    {
      id: "skills",
      title: "The Skills, Step by Step",
      documents: rest.filter(({ skillId }) => skillId !== GENERAL),
    },
    {
      id: "more",
      title: "Exam Day and More",
      documents: rest.filter(({ skillId }) => skillId === GENERAL),
    },
  ].filter((chapter) => chapter.documents.length > 0);
}

export function createLibrary(db: Database, outline: Outline): Library {
  const published = db
    .selectFrom("documents")
    .where((eb) => eb.and({ status: "published", isDeleted: 0 }))
    .orderBy("isLead", "desc")
    .orderBy("title");

  return {
    contents: async () =>
      chaptersOf(outline, await published.select(["id", "title", "topicId", "skillId"]).execute()),

    all: async () => (await published.selectAll().execute()).map(toDocument),

    has: async (id) =>
      (await published.select("id").where("id", "=", id).executeTakeFirst()) !== undefined,

    async read(id) {
      const row = await published.selectAll().where("id", "=", id).executeTakeFirst();
      if (!row) throw new Refusal("not-found", "This document is not available.");
      return toDocument(row);
    },

    async summary(kind, id) {
      const about = published
        .select(["id", "title", "content", "topicId"])
        .where(`${kind}Id`, "=", id);
      const rows = await about.execute();
      // A document that has both a topic and a skill leads its topic, not its skill.
      const row = rows.find(({ topicId }) => kind === "topic" || topicId === null) ?? rows[0];
      if (!row) throw new Refusal("not-found", `There is no summary of this ${kind} yet.`);
      return { documentId: row.id, title: row.title, summary: summaryOf(row.content) };
    },
  };
}
