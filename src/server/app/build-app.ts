import type { FastifyInstance } from "fastify";
import {
  createTrainedExaminer,
  createWordExaminer,
  type Examiner,
  type Tagger,
} from "#domain/examiner";
import { openAccounts } from "#server/accounts";
import { catalogueRoutes } from "#server/catalogue";
import { chatRoutes, createChatHelp, createChats } from "#server/chat";
import { loadContent, type Content } from "#server/content";
import {
  createCardEditor,
  createCardStudy,
  createShelf,
  flashcardRoutes,
  followShelf,
} from "#server/flashcards";
import {
  answerRoutes,
  documentRoutes,
  knowledgeRoutes,
  openKnowledgeBase,
} from "#server/knowledge";
import { offlineRoutes } from "#server/offline";
import { createPlanner, planRoutes } from "#server/plan";
import {
  connectLanguageModel,
  createServer,
  createSessions,
  createThrottle,
  createWriter,
  noEmbedder,
  noThrottle,
  parseConfig,
  registerApi,
  sharedRequestCounts,
  systemClock,
  type Clock,
  type Config,
  type Database,
  type Embedder,
  type LanguageModel,
} from "#server/platform";
import { createProgress, progressRoutes } from "#server/progress";
import {
  createQuestionBank,
  createQuestionEditor,
  createQuestionList,
  questionRoutes,
} from "#server/questions";
import {
  createPracticePack,
  createQuizPreferences,
  createQuizResults,
  createQuizzes,
  quizRoutes,
} from "#server/quiz";
import { createReports, reportRoutes } from "#server/reports";
import { createHandouts, resourceRoutes } from "#server/resources";
import { createSimulations, simulationRoutes } from "#server/simulation";
import { createSite, siteRoutes } from "#server/site";

export interface AppParts {
  /** Already migrated. The caller closes it. */
  db: Database;
  clock?: Clock;
  config?: Config;
  content?: Content;
  /** Left out, the examiner goes by words alone. The caller closes it. */
  tagger?: Tagger;
  examiner?: Examiner;
  /** Left out, search goes by words alone. The caller closes it. */
  embedder?: Embedder;
  /** By default the one in the settings, if there is one. */
  languageModel?: LanguageModel;
}

function examinerFor({ phrasings: { shared, bySkill } }: Content, tagger?: Tagger): Examiner {
  return tagger
    ? createTrainedExaminer(shared, bySkill, tagger)
    : createWordExaminer(shared, bySkill);
}

/** The one place where the features are put together. Tests run exactly this. */
export async function buildApp({
  db,
  clock = systemClock,
  config = parseConfig({}),
  content = loadContent(),
  tagger,
  examiner = examinerFor(content, tagger),
  embedder = noEmbedder,
  languageModel = config.languageModel && connectLanguageModel(config.languageModel),
}: AppParts): Promise<FastifyInstance> {
  const { catalogue } = content;
  const sessions = createSessions(db, clock);
  const throttle = config.rateLimits ? createThrottle(db, clock) : noThrottle;
  const progress = createProgress({ db, clock, catalogue });
  const simulations = createSimulations({ db, clock, content, examiner, progress });
  const preferences = createQuizPreferences(db);
  const bank = createQuestionBank(db, content.bank);
  const quizzes = createQuizzes({ db, clock, content, bank, preferences });
  const results = createQuizResults(db, bank);
  const shelf = createShelf(content);
  await followShelf({ db, shelf });
  const cards = createCardStudy({ db, clock, shelf });

  const app = await createServer(config);
  const accounts = await openAccounts({ db, clock, config, sessions, throttle, log: app.log });
  const knowledge = await openKnowledgeBase({ db, clock, config, content, embedder, log: app.log });
  app.addHook("onClose", () => Promise.all([knowledge.close(), accounts.close()]));
  const write = createWriter({ languageModel, clock, throttle, log: app.log });
  const { library } = knowledge;
  const editor = createQuestionEditor({ db, clock, bank, builtIn: content.bank, library });
  const reports = createReports({ db, clock, throttle, content, library, bank });
  const chats = createChats({ db, clock, content, examiner, write });
  const help = createChatHelp({ db, clock, content, reports });

  // SQLite has one instance, whose memory can do the counting.
  const requestCounts = config.databaseUrl ? sharedRequestCounts(db, clock) : undefined;

  await registerApi(app, { sessions, config, requestCounts }, (api) => {
    accounts.addRoutes(api);
    catalogueRoutes(api, catalogue);
    chatRoutes(api, { chats, help, progress });
    simulationRoutes(api, { simulations, progress });
    quizRoutes(api, { quizzes, results, preferences });
    questionRoutes(api, { list: createQuestionList(db, bank), editor });
    progressRoutes(api, progress);
    knowledgeRoutes(api, knowledge);
    answerRoutes(api, { knowledge, write, hasLanguageModel: languageModel !== undefined });
    documentRoutes(api, knowledge);
    reportRoutes(api, reports);
    siteRoutes(api, createSite({ db, clock, throttle }), config);
    planRoutes(api, createPlanner({ db, clock, content, cards }));
    flashcardRoutes(api, { db, shelf, study: cards, editor: createCardEditor({ db, clock }) });
    offlineRoutes(api, {
      catalogue,
      library,
      cards,
      pack: createPracticePack({ db, clock, content, bank }),
    });
    resourceRoutes(api, { content, handouts: createHandouts({ content, library }) });
  });
  return app;
}
