export { createCardEditor } from "./editor.ts";
export { followShelf } from "./release.ts";
export { flashcardRoutes } from "./routes.ts";
export { createShelf } from "./shelf.ts";
export { reviewsByDay } from "./stats.ts";
export { createCardStudy, type CardStudy } from "./study.ts";
