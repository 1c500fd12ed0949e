import { randomUUID } from "node:crypto";
import type { QuestionDraft, Review } from "#contract";
import type { Bank, Outline, Question } from "#domain/quiz";
import { repeatedOptions } from "#domain/quiz";
import type { Library } from "#server/knowledge";
import { flag, isoTime, raiseRevision, Refusal, type Clock, type Database } from "#server/platform";
import { questionIn, type QuestionBank } from "./bank.ts";
import { wordingHash, type BankQuestion, type Change } from "./entries.ts";

/** A change names the version that it was made to, so that no admin undoes another's unseen. */
export interface QuestionEditor {
  add(draft: QuestionDraft): Promise<string>;
  correct(id: string, version: number, draft: QuestionDraft): Promise<void>;
  signOff(id: string, version: number, review: Omit<Review, "signedAt"> | null): Promise<void>;
  setRetired(id: string, version: number, isRetired: boolean): Promise<void>;
  restore(id: string, version: number): Promise<void>;
}

const invalid = (field: string, fault: string): Refusal =>
  new Refusal("invalid", `question.${field} ${fault}.`, { field: `question.${field}` });

const stale = (): Refusal =>
  new Refusal("conflict", "Someone else changed this question after you opened it.");

function placed(id: string, draft: QuestionDraft, outline: Outline): Question {
  const category = outline.find(({ topics }) => topics.some((topic) => topic.id === draft.topic));
  if (!category) throw invalid("topic", "is not a topic of the outline");
  if (repeatedOptions(draft).length > 0)
    throw invalid("distractors", "must differ from each other and from the key");
  return { ...draft, id, area: category.area, category: category.id };
}

export function createQuestionEditor(deps: {
  db: Database;
  clock: Clock;
  bank: QuestionBank;
  builtIn: Bank;
  library: Library;
}): QuestionEditor {
  const { db, clock, bank, builtIn, library } = deps;
  const builtInWith = (id: string): Question | undefined =>
    builtIn.questions.find((question) => question.id === id);

  async function checked(id: string, draft: QuestionDraft): Promise<Question> {
    if (!(await library.has(draft.documentId)))
      throw invalid("documentId", "is not a published document");
    return placed(id, draft, builtIn.outline);
  }

  async function at(id: string, version: number): Promise<BankQuestion> {
    const current = questionIn(await bank.current(), id);
    if (current.version !== version) throw stale();
    return current;
  }

  function save(id: string, version: number, changes: Partial<Change>): Promise<void> {
    const row = { ...changes, version: version + 1, updatedAt: clock.now() };
    return db.transaction().execute(async (trx) => {
      const saved = await trx
        .insertInto("questionChanges")
        .values({ id, isRetired: 0, ...row })
        .onConflict((conflict) =>
          conflict.column("id").doUpdateSet(row).where("questionChanges.version", "=", version),
        )
        .returning("id")
        .executeTakeFirst();
      if (!saved) throw stale();
      await raiseRevision(trx, "questions");
    });
  }

  /** Answers to the old words say nothing of the new, so the hit rate starts again. */
  const rewording = (from: Question, to: Question): Partial<Change> =>
    wordingHash(from) === wordingHash(to) ? {} : { rewordedAt: clock.now() };

  return {
    async add(draft) {
      const id = `custom-${randomUUID()}`;
      await save(id, 0, { fields: JSON.stringify(await checked(id, draft)) });
      return id;
    },

    async correct(id, version, draft) {
      const [current, corrected] = [await at(id, version), await checked(id, draft)];
      const original = builtInWith(id);
      await save(id, version, {
        fields: JSON.stringify(corrected),
        ...(original && { builtInHash: wordingHash(original) }),
        ...rewording(current, corrected),
      });
    },

    async signOff(id, version, review) {
      await save(id, version, {
        review: review && JSON.stringify({ ...review, signedAt: isoTime(clock.now()) }),
        reviewedHash: wordingHash(await at(id, version)),
      });
    },

    async setRetired(id, version, isRetired) {
      await at(id, version);
      await save(id, version, { isRetired: flag(isRetired) });
    },

    async restore(id, version) {
      const [current, original] = [await at(id, version), builtInWith(id)];
      if (!original) throw new Refusal("conflict", "This question has no built-in version.");
      await save(id, version, { fields: null, builtInHash: null, ...rewording(current, original) });
    },
  };
}
