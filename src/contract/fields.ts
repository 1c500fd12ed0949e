import { z } from "zod";
import { canonicalZone } from "#domain/calendar";

export const MAX_PAGE_SIZE = 100;

/** Text that a person typed. PostgreSQL cannot store a NUL, so neither database is given one. */
export const text = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine((value) => !value.includes("\0"), "must not contain a NUL character");

export const id = z.string().regex(/^[\w-]{1,80}$/, "must be 1 to 80 letters, digits or hyphens");

export const email = text(254).toLowerCase().pipe(z.email("must be a valid email address"));

export const instant = z.iso.datetime();
export const count = z.int().nonnegative();
export const percentage = z.number().min(0).max(100);
export const seconds = z.number().nonnegative();

export const timeZone = z
  .string()
  .max(64)
  .overwrite((name) => canonicalZone(name) ?? "")
  .min(1, "must be a time zone, such as America/Chicago")
  .default("UTC")
  .describe("An IANA name. Her days are counted in it");

export const ownerId = id.optional().describe("Refused unless it is the signed-in learner's id");

export const isAided = z
  .boolean()
  .optional()
  .describe("She looked something up, so it does not count for readiness");

/** A file to save. A call that has `produces` answers with one. */
export interface Download {
  name: string;
  type: string;
  body: string | Uint8Array;
}
export const download = z.custom<Download>();

export const pageSize = (usual: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(usual);

export const page = z.coerce.number().int().min(1).max(1_000_000).default(1);

export const pagination = z.object({ page: count, limit: count, total: count, pages: count });
export type Pagination = z.infer<typeof pagination>;

export const success = z.object({ success: z.literal(true) });

export const errorReply = z
  .object({
    message: z.string(),
    error: z.string(),
    field: z.string().optional().describe("The field at fault, in a malformed request"),
  })
  .meta({ id: "Error" });
export type ErrorReply = z.infer<typeof errorReply>;
