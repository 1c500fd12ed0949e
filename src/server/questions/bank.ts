import { placementOf, type Bank } from "#domain/quiz";
import { Refusal, revisionOf, type Database } from "#server/platform";
import { untouched, withChange, type BankQuestion } from "./entries.ts";

export interface CurrentBank extends Bank<BankQuestion> {
  /** Retired ones too, which `questions` leaves out. */
  byId: ReadonlyMap<string, BankQuestion>;
}

export interface QuestionBank {
  current(): Promise<CurrentBank>;
}

/** The built-in questions with the admins' changes. It follows a revision, so all instances agree. */
export function createQuestionBank(db: Database, builtIn: Bank): QuestionBank {
  const { outline } = builtIn;
  let cached: { revision: number; bank: CurrentBank } | undefined;

  async function load(): Promise<CurrentBank> {
    const byId = new Map(builtIn.questions.map((question) => [question.id, untouched(question)]));
    const changes = await db.selectFrom("questionChanges").selectAll().orderBy("id").execute();
    for (const change of changes) {
      const entry = withChange(byId.get(change.id), change);
      if (entry) byId.set(entry.id, entry);
    }
    // A later outline may have no place for a question that an admin wrote.
    const questions = [...byId.values()].filter(
      ({ isRetired, topic }) => !isRetired && placementOf(outline, topic),
    );
    return { outline, questions, byId };
  }

  return {
    async current() {
      const revision = await revisionOf(db, "questions");
      if (cached?.revision !== revision) cached = { revision, bank: await load() };
      return cached.bank;
    },
  };
}

export function questionIn({ byId }: CurrentBank, id: string): BankQuestion {
  const entry = byId.get(id);
  if (!entry) throw new Refusal("not-found", "No question has this id.");
  return entry;
}
