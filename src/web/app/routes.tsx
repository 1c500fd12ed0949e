import type { RouteObject } from "react-router";
import { LandingPage } from "#web/landing";
import { lazyPage, linkTo, paths } from "#web/platform";
import { GuestsOnly, SignedInOnly } from "#web/session";
import { CrashPage, NotFoundPage } from "./error-pages.tsx";
import { HomeFrame } from "./home-frame.tsx";
import { Shell } from "./shell.tsx";

export const features = {
  accounts: () => import("#web/accounts"),
  admin: () => import("#web/admin"),
  chat: () => import("#web/chat"),
  dashboard: () => import("#web/dashboard"),
  demonstration: () => import("#web/demonstration"),
  drills: () => import("#web/drills"),
  flashcards: () => import("#web/flashcards"),
  home: () => import("#web/home"),
  hub: () => import("#web/hub"),
  mockTest: () => import("#web/mock-test"),
  offline: () => import("#web/offline"),
  quiz: () => import("#web/quiz"),
  resources: () => import("#web/resources"),
  simulation: () => import("#web/simulation"),
  site: () => import("#web/site"),
  study: () => import("#web/study"),
};
const { accounts, admin, dashboard, flashcards, quiz, resources, site, study } = features;

const forGuests: RouteObject[] = [
  { path: paths.landing, Component: LandingPage },
  { path: paths.login, Component: lazyPage(accounts, "LoginPage") },
  { path: paths.signup, Component: lazyPage(accounts, "SignupPage") },
];

const forLearners: RouteObject[] = [
  { path: paths.quiz, Component: lazyPage(quiz, "QuizPage") },
  { path: linkTo.quizResults(":quizId"), Component: lazyPage(quiz, "ResultsPage") },
  { path: paths.settings, Component: lazyPage(quiz, "SettingsPage") },
  { path: paths.resources, Component: lazyPage(resources, "ResourcesPage") },
  { path: paths.demonstrations, Component: lazyPage(resources, "DemonstrationsPage") },
  {
    path: linkTo.demonstration(":skillId"),
    Component: lazyPage(features.demonstration, "DemonstrationPage"),
  },
  { path: linkTo.worksheet(":kind"), Component: lazyPage(resources, "WorksheetPage") },
  { path: paths.printables, Component: lazyPage(resources, "PrintablesPage") },
  { path: paths.states, Component: lazyPage(resources, "StatesPage") },
  { path: paths.links, Component: lazyPage(resources, "LinksPage") },
  { path: paths.offline, Component: lazyPage(features.offline, "OfflinePage") },
  { path: paths.offlineQuiz, Component: lazyPage(quiz, "PackQuizPage") },
  { path: paths.adminClaim, Component: lazyPage(admin, "ClaimPage") },
];

const home: RouteObject = {
  Component: HomeFrame,
  children: [
    {
      Component: SignedInOnly,
      children: [{ path: paths.home, Component: lazyPage(features.home, "HomePage") }],
    },
  ],
};

/** Chat, the dashboard and the admin area each tell a guest in their own words to log in. */
const forAnyone: RouteObject[] = [
  { path: paths.hub, Component: lazyPage(features.hub, "HubPage") },
  { path: paths.chat, Component: lazyPage(features.chat, "ChatPage") },
  { path: paths.simulation, Component: lazyPage(features.simulation, "SimulationPage") },
  { path: paths.mockTest, Component: lazyPage(features.mockTest, "MockTestPage") },
  { path: paths.drills, Component: lazyPage(features.drills, "DrillsPage") },
  { path: paths.authCallback, Component: lazyPage(accounts, "CallbackPage") },
  { path: paths.forgotPassword, Component: lazyPage(accounts, "ForgotPasswordPage") },
  { path: paths.resetPassword, Component: lazyPage(accounts, "ResetPasswordPage") },
  { path: paths.study, Component: lazyPage(study, "ContentsPage") },
  { path: linkTo.document(":documentId"), Component: lazyPage(study, "DocumentPage") },
  { path: paths.about, Component: lazyPage(site, "AboutPage") },
  { path: paths.help, Component: lazyPage(site, "HelpPage") },
  { path: paths.mission, Component: lazyPage(site, "MissionPage") },
  { path: paths.contact, Component: lazyPage(site, "ContactPage") },
  { path: paths.privacy, Component: lazyPage(site, "PrivacyPage") },
  { path: paths.cardStudy, Component: lazyPage(flashcards, "StudyPage") },
  { path: linkTo.deck(":deckId"), Component: lazyPage(flashcards, "DeckPage") },
  {
    Component: lazyPage(flashcards, "FlashcardsPage"),
    children: [
      { path: paths.flashcards, Component: lazyPage(flashcards, "DecksTab") },
      {
        Component: SignedInOnly,
        children: [
          { path: paths.cardStats, Component: lazyPage(flashcards, "StatsTab") },
          { path: paths.cardImport, Component: lazyPage(flashcards, "ImportTab") },
        ],
      },
    ],
  },
  {
    Component: lazyPage(dashboard, "DashboardPage"),
    children: [
      { path: paths.dashboard, Component: lazyPage(dashboard, "ProgressTab") },
      { path: paths.stats, Component: lazyPage(dashboard, "StatsTab") },
      { path: paths.leaderboard, Component: lazyPage(dashboard, "LeaderboardTab") },
    ],
  },
  {
    Component: lazyPage(admin, "AdminPage"),
    children: [
      { path: paths.admin, Component: lazyPage(admin, "DocumentsTab") },
      { path: paths.adminNew, Component: lazyPage(admin, "NewDocumentTab") },
      { path: linkTo.editDocument(":documentId"), Component: lazyPage(admin, "EditTab") },
      { path: paths.adminTools, Component: lazyPage(admin, "ToolsTab") },
      { path: paths.adminQuestions, Component: lazyPage(admin, "QuestionsTab") },
      { path: paths.adminNewQuestion, Component: lazyPage(admin, "NewQuestionTab") },
      { path: linkTo.editQuestion(":questionId"), Component: lazyPage(admin, "EditQuestionTab") },
      { path: paths.adminInbox, Component: lazyPage(admin, "InboxTab") },
      { path: paths.adminUsers, Component: lazyPage(admin, "UsersTab") },
      { path: paths.adminSite, Component: lazyPage(admin, "SiteTab") },
    ],
  },
  { path: "*", Component: NotFoundPage },
];

export const routes: RouteObject[] = [
  {
    Component: Shell,
    ErrorBoundary: CrashPage,
    children: [
      {
        // A page that crashes keeps the header and the footer, so there is still a way out.
        ErrorBoundary: CrashPage,
        children: [
          { Component: GuestsOnly, children: forGuests },
          { Component: SignedInOnly, children: forLearners },
          home,
          ...forAnyone,
        ],
      },
    ],
  },
];
