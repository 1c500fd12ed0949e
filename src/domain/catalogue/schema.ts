import { z } from "zod";

export const slug = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be a kebab-case id");
export const prose = z.string().trim().min(1);

export const INSTRUMENTS = [
  "lather",
  "pulse",
  "breaths",
  "cuff-pump",
  "cuff-release",
  "monitor",
  "graduate",
  "scale-zero",
  "scale",
  "sheet",
] as const;

/** It could injure the client or break her rights, so it fails the skill whatever its step. */
const harms = z.boolean().optional();

/** The choice that the simulation offers once she begins a step. */
const waysSchema = z.strictObject({
  question: prose.max(70),
  right: prose.max(110),
  wrong: z
    .array(z.strictObject({ id: slug, harms, text: prose.max(110), reason: prose }))
    .min(1)
    .max(3),
});

/** A deed that is wrong at any time. It is a button, or else a supply dropped on a zone. */
const slipSchema = z.strictObject({
  id: slug,
  name: prose.max(44),
  kind: z.enum(["communication", "physical"]),
  drop: z.strictObject({ supplyId: slug, zoneId: slug }).optional(),
  harms,
  /** The step that loses its mark. */
  stepId: slug,
  reason: prose,
});

export const stepSchema = z.strictObject({
  id: slug,
  /** A short label for a button or a list. It must not give away the step's place in the order. */
  name: prose.max(44),
  does: prose,
  /** What an evaluator looks for. */
  checks: z.array(prose).min(1),
  why: prose,
  /** The page of the knowledge base that says more. By default, the skill's guide. */
  documentId: slug.optional(),
  kind: z.enum(["communication", "physical"]),
  /** Bold on the exam's checklist: missing it fails the skill. */
  critical: z.boolean(),
  /** Leaving it out, or doing it too late, could injure a client. */
  safety: z.boolean(),
  /** The care itself, such as the soap in hand washing. The lab passes no skill without it. */
  essential: z.boolean().optional(),
  /** Good care at any moment, so an early try costs nothing. It counts only in its place. */
  harmlessEarly: z.boolean(),
  /** The steps that must come before this one. */
  after: z.array(slug),
  dropZone: slug,
  requiredSupply: slug.nullable(),
  ways: waysSchema.optional(),
  instrument: z.enum(INSTRUMENTS).optional(),
});

export const dropZoneSchema = z.strictObject({
  id: slug,
  label: prose.max(24),
  emoji: prose,
  color: z.string().regex(/^#[0-9a-f]{6}$/),
});

/** A skill as anyone may read it. */
export const skillSchema = z.strictObject({
  id: slug,
  title: prose,
  shortTitle: prose.max(30),
  description: prose,
  patientRoomTitle: prose,
  category: slug,
  hubCategory: slug,
  supplies: z.array(slug),
  dropZones: z.array(dropZoneSchema).min(1),
  objectives: z.array(z.strictObject({ text: prose, steps: z.array(slug).min(1) })).min(1),
  steps: z.array(stepSchema).min(1),
  rules: z.array(prose),
  slips: z.array(slipSchema).optional(),
  measurement: z
    .strictObject({ unit: prose, tolerance: z.number().min(0), note: prose })
    .nullable(),
  commonFailures: z.array(prose),
  /** What good care needs beyond the exam's list. */
  withRealClient: z.array(prose).min(1),
  sources: z.array(z.url()).min(1),
});

const lines = z.array(prose).min(2);

const linesSchema = z.strictObject({
  greeting: lines,
  name: lines,
  age: lines,
  feeling: lines,
  pain: lines,
  water: lines,
  choice: lines,
  consent: lines,
  family: lines,
  thanks: lines,
  farewell: lines,
  /** The learner asks the patient how the skill is done. */
  deflect: lines,
  unsure: lines,
  worried: lines,
  offTopic: lines,
  /** These also stand in for any of the optional kinds below. */
  acknowledge: lines.min(4),
  dizzy: lines.optional(),
  comfort: lines.optional(),
  needs: lines.optional(),
  past: lines.optional(),
  hobby: lines.optional(),
  food: lines.optional(),
  sleep: lines.optional(),
  chat: lines.optional(),
  compliment: lines.optional(),
  apology: lines.optional(),
  /** A mistake has been put right. */
  relieved: lines.optional(),
  /** She has hesitated or refused, and has had no answer. */
  waiting: lines.optional(),
  reassured: lines.optional(),
  overruled: lines.optional(),
  hurt: lines.optional(),
});

/** The patient's part in one skill. */
export const patientRoleSchema = z.strictObject({
  id: slug,
  /** What the learner is told before she starts. */
  situation: prose,
  opening: prose,
  /** What the patient says when a step is done, by step id. */
  reactions: z.record(slug, prose),
  /** What she says when a step is done wrongly: what she feels, and never the right way. */
  complaints: z.record(slug, prose).optional(),
  /** Lines that replace her usual ones in this skill. */
  answers: linesSchema.partial().optional(),
  /** How she sometimes takes the learner's opening explanation. */
  reluctance: z.strictObject({ hesitant: prose, refusing: prose }).optional(),
});

export const patientSchema = z.strictObject({
  id: slug,
  fullName: prose,
  /** How the patient likes to be addressed. */
  name: prose,
  age: z.int().positive(),
  history: prose,
  manner: prose,
  lines: linesSchema,
});

export const supplySchema = z.strictObject({
  id: slug,
  name: prose.max(30),
  /** The cabinet that holds it, or null for something that stands in the room. */
  cabinet: slug.nullable(),
  /** Supplies that it is mistaken for, each with the reason why it will not do. */
  notInsteadOf: z.record(slug, prose).optional(),
});

const groupSchema = z.strictObject({ id: slug, title: prose, description: prose });

/** What the skills share: their order, their groupings and the supply room. */
export const catalogueIndexSchema = z.strictObject({
  skillOrder: z.array(slug),
  categories: z.array(groupSchema),
  hubCategories: z.array(groupSchema),
  cabinets: z.array(groupSchema),
  supplies: z.array(supplySchema),
});

export type Step = z.infer<typeof stepSchema>;
export type Instrument = (typeof INSTRUMENTS)[number];
export type Slip = z.infer<typeof slipSchema>;
export type Skill = z.infer<typeof skillSchema>;
export type PatientRole = z.infer<typeof patientRoleSchema>;
export type Patient = z.infer<typeof patientSchema>;
export type Remark = keyof Patient["lines"];
export type Supply = z.infer<typeof supplySchema>;
export type Group = z.infer<typeof groupSchema>;
export type CatalogueIndex = z.infer<typeof catalogueIndexSchema>;
