export { DeckPage } from "./decks/deck-page.tsx";
export { DecksTab } from "./decks/decks-tab.tsx";
export { FlashcardsPage } from "./flashcards-page.tsx";
export { ImportTab } from "./transfer/import-tab.tsx";
export { StatsTab } from "./stats-tab.tsx";
export { StudyPage } from "./study/study-page.tsx";
