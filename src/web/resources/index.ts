export { DemonstrationsPage, LinksPage, ResourcesPage } from "./list-pages.tsx";
export { PrintablesPage } from "./printables-page.tsx";
export { StatesPage } from "./states-page.tsx";
export { WorksheetPage } from "./worksheet-page.tsx";
