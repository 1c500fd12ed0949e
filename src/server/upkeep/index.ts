export { backUp, upgrade } from "./backup.ts";
export { examine } from "./doctor.ts";
export { copyToPostgres, restore } from "./restore.ts";
