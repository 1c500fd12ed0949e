import type { Mail } from "#server/platform";

// No mail holds her name: anyone can sign up with her address, and type anything there.
export const mails = {
  reset: (to: string, link: string, minutes: number): Mail => ({
    to,
    subject: "Reset your Bedside password",
    text: `To choose a new password, open this link. It works once, for ${minutes} minutes.\n\n${link}\n\nIf you did not ask for this, you can ignore it. Your password stays the same.\n`,
  }),
  changed: (to: string, site: string): Mail => ({
    to,
    subject: "Your Bedside password was changed",
    text: `Your password was just changed, and your other devices were logged out.\n\nIf that was not you, reset it now:\n\n${site}/forgot-password\n`,
  }),
};
