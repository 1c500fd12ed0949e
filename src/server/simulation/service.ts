import type { Received } from "#contract";
import { prerequisitesOf, type Skill, type Step } from "#domain/catalogue";
import { guideIdOf } from "#domain/knowledge";
import type { Examiner, ExaminerInput } from "#domain/examiner";
import { LEVELS } from "#domain/progress";
import { assessStep, replay, verdictOf, type Assessment } from "#domain/simulation";
import { judge, type Try, type Verdict } from "#domain/verdict";
import { skillById, stepById } from "#server/catalogue";
import type { Content } from "#server/content";
import {
  Refusal,
  refuseOtherOwner,
  sha256,
  timeClaimed,
  type Clock,
  type Database,
} from "#server/platform";
import { appendAttempt, findAttempt, type Progress } from "#server/progress";

type StepRequest = Received<"POST /rag/verify-step">["body"];
type Submission = Received<"POST /progress/skill/:skillId/patient-sim">["body"];

export interface Simulations {
  verifyStep(request: StepRequest): Promise<Assessment>;
  submit(userId: string, skillId: string, submission: Submission): Promise<Verdict>;
}

/** Steps go by their times if all have one, or else by their place in the list. */
function triesFromList(skill: Skill, listed: NonNullable<Submission["completedSteps"]>): Try[] {
  const isTimed = listed.every(({ completedAt }) => completedAt !== undefined);
  return listed
    .map(({ stepId, completedAt = 0 }, index) => ({
      stepId: stepById(skill, stepId, `completedSteps.${index}.stepId`).id,
      order: isTimed ? new Date(completedAt).getTime() : index,
    }))
    .sort((a, b) => a.order - b.order)
    .map(({ stepId }) => ({ stepId, outcome: "done" }));
}

/** The request claims this step, so words that deny it or undo it are read against that claim. */
function claimOf(skill: Skill, step: Step): ExaminerInput["history"][number] {
  const findings = [...prerequisitesOf(skill, step), step].map(
    ({ id, does }) => ({ kind: "done", stepId: id, quote: does }) as const,
  );
  return { message: "", onTopic: true, findings };
}

export function createSimulations(deps: {
  db: Database;
  clock: Clock;
  content: Content;
  examiner: Examiner;
  progress: Progress;
}): Simulations {
  const { db, clock, content, examiner, progress } = deps;
  const { catalogue } = content;

  /** The same request is the same attempt, until the skill is reset. */
  async function idFromContent(userId: string, skillId: string, body: Submission): Promise<string> {
    return sha256(JSON.stringify([skillId, await progress.round(userId, skillId), body]));
  }

  return {
    async verifyStep({ skillId, stepId, userAction, actions = [], ...told }) {
      const { supplies, dropZone, sequence, timing } = told;
      const skill = skillById(catalogue, skillId);
      const step = stepById(skill, stepId);
      const reading = userAction
        ? await examiner.read({ skill, message: userAction, history: [claimOf(skill, step)] })
        : undefined;
      const finding = reading?.findings.findLast((heard) => heard.stepId === step.id);
      const { outcome } = replay(skill, actions);
      const slip =
        outcome?.type === "wrong" && outcome.stepId === step.id ? outcome.reason : undefined;
      const report = {
        supplies,
        dropZone: dropZone ?? undefined,
        sequence: sequence ?? undefined,
        seconds: timing ?? undefined,
        wrongTechnique: finding?.kind === "wrong" ? finding.reason : slip,
      };
      const assessment = assessStep(skill, step, report, catalogue.supplies);
      const pages = content.documents.filter(
        ({ id }) => id === (step.documentId ?? guideIdOf(skill.id)),
      );
      const cited = pages.map(({ id, title }) => ({ documentId: id, title }));
      return { ...assessment, knowledgeUsed: [...assessment.knowledgeUsed, ...cited] };
    },

    async submit(userId, skillId, submission) {
      const skill = skillById(catalogue, skillId);
      const { attemptId, actions, completedSteps = [], finishedAt } = submission;
      refuseOtherOwner(submission.ownerId, userId);
      const replayed = actions && replay(skill, actions);
      const id = attemptId ?? (await idFromContent(userId, skillId, submission));
      const key = { userId, activity: "simulation", id } as const;
      const now = clock.now();
      await appendAttempt(db, {
        ...key,
        kind: replayed?.mode === "mock" ? "mock" : "practice",
        skillId,
        level: LEVELS[submission.difficulty],
        seed: submission.seed,
        contentVersion: content.version,
        hintsUsed: replayed?.hintsUsed ?? 0,
        isAided: submission.isAided ?? false,
        verified: replayed !== undefined,
        verdict: replayed
          ? verdictOf(skill, replayed)
          : judge(skill, triesFromList(skill, completedSteps)),
        seconds: submission.timeSpent,
        log: actions ? { actions } : { completedSteps },
        happenedAt: timeClaimed(finishedAt, now),
        arrivedAt: now,
      });
      const stored = await findAttempt(db, key);
      if (stored?.skillId === skillId) return stored.verdict;
      throw new Refusal("conflict", "attemptId is taken by an attempt at another skill.", {
        field: "attemptId",
      });
    },
  };
}
