import type { FastifyInstance } from "fastify";
import { route } from "#server/platform";
import type { QuizPreferences } from "./preferences.ts";
import type { QuizResults } from "./results.ts";
import type { Quizzes } from "./service.ts";

interface Services {
  quizzes: Quizzes;
  results: QuizResults;
  preferences: QuizPreferences;
}

export function quizRoutes(api: FastifyInstance, services: Services): void {
  const { preferences, quizzes } = services;

  route(api, "GET /quiz/preferences", async ({ learner }) => ({
    preferences: await preferences.read(learner.id),
  }));

  route(api, "PUT /quiz/preferences", async ({ learner, body }) => ({
    preferences: await preferences.change(learner.id, body),
  }));

  // No exam takes this call, so it need not look for one whose time is up.
  route(api, "POST /quiz/session/answer", async ({ learner, body }) => ({
    feedback: await quizzes.answer(learner.id, body.sessionId, body),
  }));

  // A scope of its own, so that the hook runs before these routes and no others.
  void api.register((scope, _options, done) => {
    scope.addHook("preHandler", async ({ learner }) => {
      if (learner) await quizzes.finishOverdue(learner.id);
    });
    timedRoutes(scope, services);
    done();
  });
}

function timedRoutes(api: FastifyInstance, { quizzes, results }: Services): void {
  route(api, "GET /quiz/overview", ({ learner }) => quizzes.overview(learner.id));

  route(api, "POST /quiz/generate", ({ learner, body }) => quizzes.generate(learner.id, body));

  route(api, "GET /quiz/session/:sessionId", ({ learner, params }) =>
    quizzes.read(learner.id, params.sessionId),
  );

  route(api, "GET /quiz/session/:sessionId/question", async ({ learner, params, query }) => ({
    question: await quizzes.question(learner.id, params.sessionId, query.position),
  }));

  route(api, "PUT /quiz/session/:sessionId/choice", async ({ learner, params, body }) => {
    await quizzes.choose(learner.id, params.sessionId, body);
    return { success: true };
  });

  route(api, "PUT /quiz/session/:sessionId/flag", async ({ learner, params, body }) => {
    await quizzes.flag(learner.id, params.sessionId, body);
    return { success: true };
  });

  route(api, "POST /quiz/session/answers", async ({ learner, body }) => {
    await quizzes.finish(learner.id, body.sessionId, body.answers);
    return { results: await results.review(learner.id, body.sessionId) };
  });

  route(api, "POST /quiz/session/:sessionId/complete", async ({ learner, params }) => {
    await quizzes.finish(learner.id, params.sessionId, []);
    return { results: await results.review(learner.id, params.sessionId) };
  });

  route(api, "GET /quiz/results/:id", ({ learner, params }) =>
    results.review(learner.id, params.id),
  );

  route(api, "GET /quiz/history", ({ learner, query }) => results.history(learner.id, query));

  route(api, "GET /quiz/topic-performance", async ({ learner, query }) => ({
    topics: await results.topics(learner.id, query.competencyArea),
  }));

  route(api, "GET /quiz/topic-stats", ({ learner }) => results.topicStats(learner.id));
}
