const within = (kilobytes, paths, more = {}) => paths.map((path) => ({ path, kilobytes, ...more }));

/** Every page, with the most gzipped script that it may take with an empty cache. */
export const ROUTES = [
  ...within(
    150,
    ["/", "/login", "/signup", "/forgot-password", "/reset-password", "/auth-callback"],
    { isForGuests: true },
  ),
  ...within(150, ["/about-us", "/help", "/mission", "/contact", "/privacy", "/missing"]),
  ...within(175, [
    "/learner-home-final",
    "/dashboard",
    "/dashboard/stats",
    "/dashboard/leaderboard",
    "/study",
    "/offline",
  ]),
  ...within(180, [
    "/quiz",
    "/quiz?view=history",
    "/quiz/results/gone",
    "/offline/quiz",
    "/settings",
    "/chat?skillId=foot-care",
  ]),
  ...within(180, [
    "/flashcards",
    "/flashcards/study",
    "/flashcards/stats",
    "/flashcards/import",
    "/flashcards/decks/abbreviations",
  ]),
  ...within(180, [
    "/resources",
    "/resources/demonstrations",
    "/resources/print",
    "/resources/links",
    "/drills",
    "/resources/states?state=TX",
    "/resources/worksheets/intake-and-output",
  ]),
  ...within(210, ["/study/guide-foot-care", "/resources/demonstrations/foot-care"]),
  ...within(250, ["/skill-simulation?skillId=foot-care", "/combined-learning-hub", "/mock-test"]),
  ...within(200, [
    "/admin",
    "/admin/new",
    "/admin/documents/guide-foot-care",
    "/admin/tools",
    "/admin/questions",
    "/admin/new-question",
    "/admin/questions/perineal-care-washing-direction",
    "/admin/inbox",
    "/admin/users",
    "/admin/site",
    "/admin/claim",
  ]),
];
