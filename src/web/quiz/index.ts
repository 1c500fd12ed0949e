export { QuizPage } from "./quiz-page.tsx";
export { ResultsPage } from "./results/results-page.tsx";
export { SettingsPage } from "./settings-page.tsx";
export { prepareQuiz, type QuizOrder } from "./api.ts";
export { Briefing } from "./briefing.tsx";
export { PackQuizPage } from "./offline/pack-quiz-page.tsx";
