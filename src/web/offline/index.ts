export { OfflinePage } from "./offline-page.tsx";
export { keepSavedFresh } from "./save.ts";
export { SaveCard } from "./save-card.tsx";
