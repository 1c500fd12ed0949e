import type { FastifyInstance } from "fastify";
import type { Catalogue } from "#domain/catalogue";
import { lessonOf } from "#server/catalogue";
import type { CardStudy } from "#server/flashcards";
import type { Library } from "#server/knowledge";
import { refuseOtherOwner, route } from "#server/platform";
import type { PracticePack } from "#server/quiz";

interface Services {
  catalogue: Catalogue;
  library: Library;
  cards: CardStudy;
  pack: PracticePack;
}

/** Enough for every built-in card, and for two weeks of her own. */
const SAVED_CARDS = { limit: 1500, daysAhead: 14 };

export function offlineRoutes(
  api: FastifyInstance,
  { catalogue, library, cards, pack }: Services,
): void {
  route(api, "GET /offline/library", async () => ({
    skills: [...catalogue.skills.keys()].map((id) => lessonOf(catalogue, id)),
    documents: await library.all(),
  }));

  route(api, "GET /offline/practice", async ({ learner, query }) => ({
    cards: await cards.queue(learner.id, { ...query, ...SAVED_CARDS }),
    questions: await pack.questions(learner.id),
  }));

  route(api, "POST /offline/quizzes", async ({ learner, body }) => {
    refuseOtherOwner(body.ownerId, learner.id);
    await pack.handIn(learner.id, body);
    return { success: true };
  });
}
