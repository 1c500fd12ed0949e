import type { z } from "zod";
import { accountEndpoints } from "./accounts.ts";
import { catalogueEndpoints } from "./catalogue.ts";
import { chatEndpoints } from "./chat.ts";
import { documentEndpoints } from "./documents.ts";
import { flashcardEndpoints } from "./flashcards.ts";
import { knowledgeEndpoints } from "./knowledge.ts";
import { offlineEndpoints } from "./offline.ts";
import { planEndpoints } from "./plan.ts";
import { progressEndpoints } from "./progress.ts";
import { questionEndpoints } from "./questions.ts";
import { preferenceEndpoints } from "./quiz-preferences.ts";
import { quizResultEndpoints } from "./quiz-results.ts";
import { quizEndpoints } from "./quiz.ts";
import { reportEndpoints } from "./reports.ts";
import { resourceEndpoints } from "./resources.ts";
import { simulationEndpoints } from "./simulation.ts";
import { siteEndpoints } from "./site.ts";

/** The whole API. The server validates with it; the browser takes only its types. */
export const endpoints = {
  ...accountEndpoints,
  ...catalogueEndpoints,
  ...chatEndpoints,
  ...simulationEndpoints,
  ...progressEndpoints,
  ...quizEndpoints,
  ...quizResultEndpoints,
  ...preferenceEndpoints,
  ...questionEndpoints,
  ...knowledgeEndpoints,
  ...documentEndpoints,
  ...reportEndpoints,
  ...siteEndpoints,
  ...planEndpoints,
  ...flashcardEndpoints,
  ...resourceEndpoints,
  ...offlineEndpoints,
};

export type Api = typeof endpoints;
export type Call = keyof Api;

type Part = "params" | "query" | "body";

type Upload<C extends Call, File> = Api[C] extends { uploadLimit: number }
  ? { body: File }
  : unknown;

/** What a client sends. */
export type Sent<C extends Call> = { [P in Part & keyof Api[C]]: z.input<Api[C][P]> } & Upload<
  C,
  Blob
>;

/** What a handler gets, once it is checked and its defaults are filled in. */
export type Received<C extends Call> = { [P in Part & keyof Api[C]]: z.output<Api[C][P]> } & Upload<
  C,
  Uint8Array
>;

export type Reply<C extends Call> = z.output<Api[C]["reply"]>;
