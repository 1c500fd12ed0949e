import type { FastifyInstance } from "fastify";
import { refuseOtherOwner, route, type Database } from "#server/platform";
import type { CardEditor } from "./editor.ts";
import { exportCards, readCardFile } from "./files.ts";
import type { Shelf } from "./shelf.ts";
import type { CardStudy } from "./study.ts";

interface Services {
  db: Database;
  shelf: Shelf;
  study: CardStudy;
  editor: CardEditor;
}

function studyRoutes(api: FastifyInstance, study: CardStudy): void {
  route(api, "GET /flashcards/decks", ({ learner, query }) =>
    study.overview(learner?.id, query.timeZone),
  );

  route(api, "GET /flashcards/decks/:id/cards", ({ learner, params, query }) =>
    study.browse(learner?.id, params.id, query),
  );

  route(api, "GET /flashcards/queue", ({ learner, query }) => study.queue(learner?.id, query));

  route(api, "POST /flashcards/reviews", async ({ learner, body }) => {
    refuseOtherOwner(body.ownerId, learner.id);
    await study.review(learner.id, body.reviews);
    return { success: true };
  });

  route(api, "PUT /flashcards/settings", async ({ learner, body }) => {
    await study.setLimit(learner.id, body.newCardsPerDay);
    return body;
  });

  route(api, "GET /flashcards/stats", ({ learner, query }) =>
    study.stats(learner.id, query.timeZone),
  );
}

function editorRoutes(api: FastifyInstance, editor: CardEditor): void {
  route(api, "POST /flashcards/decks", async ({ learner, body }) => ({
    id: await editor.createDeck(learner.id, body.title),
  }));

  route(api, "PUT /flashcards/decks/:id", async ({ learner, params, body }) => {
    await editor.renameDeck(learner.id, params.id, body.title);
    return { success: true };
  });

  route(api, "DELETE /flashcards/decks/:id", async ({ learner, params }) => {
    await editor.deleteDeck(learner.id, params.id);
    return { success: true };
  });

  route(api, "POST /flashcards/cards", ({ learner, body }) => editor.addCard(learner.id, body));

  route(api, "PUT /flashcards/cards/:id", async ({ learner, params, body }) => {
    await editor.changeCard(learner.id, params.id, body);
    return { success: true };
  });

  route(api, "DELETE /flashcards/cards/:id", async ({ learner, params }) => {
    await editor.deleteCard(learner.id, params.id);
    return { success: true };
  });
}

export function flashcardRoutes(api: FastifyInstance, services: Services): void {
  studyRoutes(api, services.study);
  editorRoutes(api, services.editor);

  route(api, "POST /flashcards/import/preview", ({ body, query }) => readCardFile(body, query));

  route(api, "POST /flashcards/import", async ({ learner, body, query }) => {
    const { cards, warnings } = readCardFile(body, query);
    return { ...(await services.editor.addAll(learner.id, query, cards)), warnings };
  });

  route(api, "GET /flashcards/export", ({ learner, query }) =>
    exportCards(services, learner.id, query),
  );
}
