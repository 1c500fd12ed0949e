export { createQuizPreferences } from "./preferences.ts";
export { createQuizResults } from "./results.ts";
export { quizRoutes } from "./routes.ts";
export { createQuizzes } from "./service.ts";
export { finishOverdue } from "./closing.ts";
export { runningExam } from "./history.ts";
export { createPracticePack, type PracticePack } from "./pack.ts";
