export { createCardEditor } from "./editor.ts";
export { flashcardRoutes } from "./routes.ts";
export { createShelf, type Shelf } from "./shelf.ts";
export { reviewsByDay } from "./stats.ts";
export { createCardStudy, type CardStudy } from "./study.ts";
