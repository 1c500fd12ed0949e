export { backUp, backupFolderOf, upgrade } from "./backup.ts";
export { examine, type Finding } from "./doctor.ts";
export { copyToPostgres, restore } from "./restore.ts";
