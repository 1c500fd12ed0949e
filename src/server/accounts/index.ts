export { createAdmins } from "./admins.ts";
export { connectGoogle, GOOGLE_RETURN_PATH } from "./google-client.ts";
export { openAccounts } from "./open.ts";
export { issueResetPath } from "./passwords.ts";
export { findUser } from "./store.ts";
