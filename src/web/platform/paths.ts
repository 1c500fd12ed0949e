function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

export const paths = {
  landing: "/",
  login: "/login",
  signup: "/signup",
  authCallback: "/auth-callback",
  home: "/learner-home-final",
  hub: "/combined-learning-hub",
  chat: "/chat",
  simulation: "/skill-simulation",
  mockTest: "/mock-test",
  drills: "/drills",
  quiz: "/quiz",
  quizHistory: "/quiz?view=history",
  settings: "/settings",
  dashboard: "/dashboard",
  stats: "/dashboard/stats",
  leaderboard: "/dashboard/leaderboard",
  study: "/study",
  flashcards: "/flashcards",
  cardStudy: "/flashcards/study",
  cardStats: "/flashcards/stats",
  cardImport: "/flashcards/import",
  resources: "/resources",
  demonstrations: "/resources/demonstrations",
  printables: "/resources/print",
  states: "/resources/states",
  links: "/resources/links",
  privacy: "/privacy",
  about: "/about-us",
  help: "/help",
  contact: "/contact",
  mission: "/mission",
  admin: "/admin",
  adminNew: "/admin/new",
  adminTools: "/admin/tools",
  adminQuestions: "/admin/questions",
  adminNewQuestion: "/admin/new-question",
  adminInbox: "/admin/inbox",
  adminSite: "/admin/site",
  adminClaim: "/admin/claim",
} as const;

export const linkTo = {
  chat: (skillId: string): string => withQuery(paths.chat, { skillId }),
  simulationIntro: (skill: string): string => withQuery(paths.simulation, { skill }),
  simulation: (skillId: string): string => withQuery(paths.simulation, { skillId }),
  unaidedSimulation: (skillId: string): string =>
    withQuery(paths.simulation, { skillId, level: "extraHard" }),
  practiceSteps: (skillId: string, stepIds: readonly string[]): string =>
    withQuery(paths.simulation, { skillId, steps: stepIds.join(",") }),
  drill: (drill: string): string => withQuery(paths.drills, { drill }),
  hub: (category: string, skillId?: string): string => withQuery(paths.hub, { category, skillId }),
  quiz: (session: string): string => withQuery(paths.quiz, { session }),
  document: (documentId: string): string => `${paths.study}/${documentId}`,
  deck: (deckId: string): string => `${paths.flashcards}/decks/${deckId}`,
  studyCards: (query: { deck?: string | undefined; count?: string } = {}): string =>
    withQuery(paths.cardStudy, query),
  demonstration: (skillId: string): string => `${paths.demonstrations}/${skillId}`,
  worksheet: (kind: string): string => `${paths.resources}/worksheets/${kind}`,
  editDocument: (documentId: string): string => `${paths.admin}/documents/${documentId}`,
  editQuestion: (questionId: string): string => `${paths.adminQuestions}/${questionId}`,
  quizResults: (quizId: string): string => `${paths.quiz}/results/${quizId}`,
};
