import type { Reply } from "#contract";
import { findStep, type Casting, type Catalogue, type Skill, type Step } from "#domain/catalogue";
import { Refusal } from "#server/platform";

function forSkill<Value>(values: ReadonlyMap<string, Value>, skillId: string): Value {
  const value = values.get(skillId);
  if (value) return value;
  throw new Refusal("not-found", `No skill has the skillId "${skillId}".`, { field: "skillId" });
}

export const skillById = (catalogue: Catalogue, skillId: string): Skill =>
  forSkill(catalogue.skills, skillId);

export const castingFor = (catalogue: Catalogue, skillId: string): Casting =>
  forSkill(catalogue.castings, skillId);

export function stepById(skill: Skill, stepId: string, field = "stepId"): Step {
  const step = findStep(skill, stepId);
  if (step) return step;
  throw new Refusal("invalid", `${field} "${stepId}" is not a step of ${skill.id}.`, { field });
}

/** A skill, and what the learner is told of its client. */
export function lessonOf(catalogue: Catalogue, skillId: string): Reply<"GET /skills/:id"> {
  const { patient, role } = castingFor(catalogue, skillId);
  const { id, name, age, history } = patient;
  return {
    skill: skillById(catalogue, skillId),
    client: { id, name, age, history, situation: role.situation },
  };
}
