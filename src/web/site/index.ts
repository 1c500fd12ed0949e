export { AboutPage } from "./about-page.tsx";
export { PrivacyPage } from "./privacy-page.tsx";
export { ContactPage, HelpPage, MissionPage } from "./text-pages.tsx";
