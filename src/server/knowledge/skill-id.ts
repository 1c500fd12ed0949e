import { GENERAL } from "#domain/knowledge";
import { skillById } from "#server/catalogue";
import type { KnowledgeBase } from "./knowledge-base.ts";

export function knownSkillId({ content }: KnowledgeBase, skillId: string): string {
  return skillId === GENERAL ? skillId : skillById(content.catalogue, skillId).id;
}
