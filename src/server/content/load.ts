import { join } from "node:path";
import { z } from "zod";
import {
  catalogueIndexSchema,
  indexFaults,
  patientRoleSchema,
  patientSchema,
  repeatFaults,
  skillFaults,
  skillSchema,
  type Casting,
  type Catalogue,
  type Skill,
} from "#domain/catalogue";
import {
  phrasingFaults,
  sharedPhrasingsSchema,
  skillPhrasingsSchema,
  type SharedPhrasings,
  type SkillPhrasings,
} from "#domain/examiner";
import type { IdentifiedDocument } from "#domain/knowledge";
import {
  outlineSchema,
  questionFaults,
  questionSchema,
  wordItemSchema,
  type Bank,
  type WordItem,
} from "#domain/quiz";
import { vocabularySchema, type Vocabulary } from "#domain/search";
import { PACKAGE_ROOT } from "#server/platform";
import { loadDocuments } from "./documents.ts";
import { contentReader, refuseFaults, type ContentReader } from "./reader.ts";
import { loadStudyAids, type StudyAids } from "./study-aids.ts";

export interface Content extends StudyAids {
  catalogue: Catalogue;
  phrasings: { shared: SharedPhrasings; bySkill: ReadonlyMap<string, SkillPhrasings> };
  bank: Bank;
  wordItems: readonly WordItem[];
  documents: readonly IdentifiedDocument[];
  vocabulary: Vocabulary;
  /** Stored with each attempt, to say what it was judged against. */
  version: string;
}

const skillFileSchema = skillSchema.extend({
  patient: patientRoleSchema,
  phrasings: skillPhrasingsSchema,
});

function loadSkills(reader: ContentReader): Pick<Content, "catalogue" | "phrasings"> {
  const index = reader.read("catalogue.json", catalogueIndexSchema);
  const fileOf = (id: string): string => `skills/${id}.json`;
  const unlisted = reader
    .list("skills")
    .filter((file) => !index.skillOrder.map(fileOf).includes(file));
  refuseFaults("catalogue.json", [
    ...indexFaults(index),
    ...unlisted.map((file) => `${file} is missing from skillOrder`),
  ]);
  const patients = reader.read("patients.json", z.array(patientSchema));
  const shared = reader.read("phrasings.json", sharedPhrasingsSchema);

  const skills = new Map<string, Skill>();
  const castings = new Map<string, Casting>();
  const bySkill = new Map<string, SkillPhrasings>();
  for (const id of index.skillOrder) {
    const { patient: role, phrasings, ...skill } = reader.read(fileOf(id), skillFileSchema);
    const patient = patients.find((candidate) => candidate.id === role.id);
    refuseFaults(fileOf(id), [
      ...(skill.id === id ? [] : [`its id is "${skill.id}", which is not its file's name`]),
      ...(patient ? [] : [`patient "${role.id}" is not defined`]),
      ...skillFaults(skill, role, index),
      ...phrasingFaults(skill, phrasings, shared),
    ]);
    skills.set(id, skill);
    bySkill.set(id, phrasings);
    if (patient) castings.set(id, { patient, role });
  }
  return { catalogue: { ...index, skills, castings }, phrasings: { shared, bySkill } };
}

function loadBank(reader: ContentReader): Bank {
  const outline = reader.read("outline.json", outlineSchema);
  const topicIds = outline.flatMap(({ topics }) => topics.map(({ id }) => id));
  refuseFaults("outline.json", repeatFaults("topic", topicIds));
  const questions = reader.list("questions").flatMap((file) => {
    const inFile = reader.read(file, z.array(questionSchema));
    const faults = inFile.flatMap((question) => questionFaults(question, outline));
    refuseFaults(file, faults);
    return inFile;
  });
  const questionIds = questions.map(({ id }) => id);
  refuseFaults("questions", repeatFaults("question", questionIds));
  return { outline, questions };
}

function loadWordItems(reader: ContentReader): WordItem[] {
  const items = reader.read("word-items.json", z.array(wordItemSchema));
  refuseFaults("word-items.json", [
    ...repeatFaults(
      "word",
      items.map(({ word }) => word),
    ),
    ...items.flatMap(({ word, lookalikes }) => repeatFaults("option", [word, ...lookalikes])),
  ]);
  return items;
}

/** Reads and checks everything that is taught. A fault stops start-up, and is named. */
export function loadContent(root = join(PACKAGE_ROOT, "content")): Content {
  const reader = contentReader(root);
  const { catalogue, phrasings } = loadSkills(reader);
  const bank = loadBank(reader);
  const wordItems = loadWordItems(reader);
  const version = reader.version();
  const documents = loadDocuments(reader, { catalogue, bank });
  const vocabulary = reader.read("vocabulary.json", vocabularySchema);
  const aids = loadStudyAids(reader, { catalogue, documentIds: documents.map(({ id }) => id) });
  return { catalogue, phrasings, bank, wordItems, documents, vocabulary, version, ...aids };
}
