import { z } from "zod";
import { prose, slug } from "#domain/catalogue";

export const termSchema = z.strictObject({
  word: prose,
  /** Its other spellings and endings. */
  forms: z.array(prose),
  /** How it is said, with the stressed part in capitals. */
  guide: prose,
  meaning: prose.max(160),
  /** The deck in which it is also a flashcard. */
  deck: slug.optional(),
  documentId: slug.optional(),
});
export type Term = z.infer<typeof termSchema>;
