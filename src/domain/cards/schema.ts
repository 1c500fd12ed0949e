import { z } from "zod";
import { prose, slug } from "#domain/catalogue";

const writtenCardSchema = z.strictObject({
  id: slug,
  front: prose.max(160),
  back: prose.max(240),
  documentId: slug,
  topic: slug.optional(),
  skillId: slug.optional(),
  stepId: slug.optional(),
  spoken: prose.optional(),
  guide: prose.optional(),
});

/** A deck's file. Glossary entries that name the deck are added to its cards. */
export const deckFileSchema = z.strictObject({
  title: prose,
  description: prose,
  cards: z.array(writtenCardSchema),
});
export type DeckFile = z.infer<typeof deckFileSchema>;
