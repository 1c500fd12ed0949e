import { z } from "zod";
import { prose, slug } from "#domain/catalogue";

const webAddress = z.url({ protocol: /^https?$/ });

/** Null means that the fact is unconfirmed. */
export const stateSchema = z.strictObject({
  code: z.string().regex(/^[A-Z]{2}$/),
  name: prose,
  trainingHours: z.number().positive().nullable(),
  clinicalHours: z.number().positive().nullable(),
  /** The year of the hours' source, or "undated". */
  asOf: prose.nullable(),
  vendor: prose.nullable(),
  /** `official` is a state's or a vendor's own document, though not always a recent one. */
  vendorEvidence: z.enum(["official", "secondary"]).nullable(),
  registryUrl: webAddress.nullable(),
  sources: z.array(webAddress),
  notes: prose.nullable(),
});

export const resourcesSchema = z.strictObject({
  links: z.array(
    z.strictObject({
      title: prose,
      links: z.array(
        z.strictObject({ title: prose, publisher: prose, url: webAddress, description: prose }),
      ),
    }),
  ),
  /** By skill id. */
  videos: z.record(slug, webAddress),
  /** How each one's exam differs from Credentia's. */
  vendors: z.array(z.strictObject({ name: prose, differences: z.array(prose).min(1) })),
});

export type State = z.infer<typeof stateSchema>;
export type Resources = z.infer<typeof resourcesSchema>;
