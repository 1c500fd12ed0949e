export { DemonstrationPage } from "./demonstration-page.tsx";
