const PROVIDERS = {
  gemini: "Google (Gemini)",
  anthropic: "Anthropic (Claude)",
  "openai-compatible": "an AI service that this site chose",
};

export const messages = {
  title: "Privacy",
  intro:
    "Bedside has no ads and no trackers. Never write or say anything here about a real client.",
  stored: {
    title: "What this site stores",
    items: [
      "Your name, your email, and when you joined and last logged in. Your password is stored only in a scrambled form.",
      "Your practice: chat messages, simulation moves, quiz answers, ratings and the time that they took.",
      "Your exam date, state and settings, if you give them.",
      "Your own flashcards, and each answer that you give to a card.",
      "Notes and reports that you send to the site.",
      "To stop abuse, short-lived counts of log-ins and requests, under a scrambled form of your network address.",
    ],
  },
  seen: {
    title: "Who can see it",
    items: [
      "Admins see your name, your email and when you last logged in. They see your notes, reports and chat ratings, with your name. If you tap “I did say that”, they see that one message. An admin can also make a link that sets a new password for your account.",
      "Other learners see nothing, unless you join the leaderboard. Then they see your first name, last initial and points.",
      "The people who run the server can read its database.",
    ],
  },
  leaving: {
    title: "What leaves this site",
    noModel:
      "This site uses no outside AI service. Your chats and questions are read on its own server.",
    model: (provider: keyof typeof PROVIDERS): string =>
      `This site uses ${PROVIDERS[provider]} to word the client's replies and short answers. Your chat messages, and the questions that you ask when logged in, are sent there. Your account's name and email are not, but a name that you type is.`,
    google:
      "If you sign in with Google, Google learns that you use this site. It gives us your name, email and picture, and the picture loads from Google.",
    mail: "Email about your password goes through this site's mail service. We send no other email.",
    items: [
      "Voice input: when you turn on the microphone, your browser may send your voice to its maker, such as Google or Apple, to turn it into text. Bedside gets only the text. You can always type.",
      "Read aloud: some browser voices send the text that is read to their maker.",
      "Links and videos on other sites load only when you tap them. Those sites have their own rules.",
    ],
  },
  device: {
    title: "What stays on your phone",
    items: [
      "One cookie keeps you logged in for up to 30 days.",
      "Your theme and voice settings, and any work that has not been sent yet.",
      "If you tap Save for offline: your name, email, cards and progress, until you log out.",
      "On a shared phone, log out when you are done.",
    ],
  },
  choices: {
    title: "Your choices",
    items: [
      "Your data is kept until you delete it. Delete Account, on your dashboard, removes all of it at once. Backups that were made before then still hold it until the site deletes them.",
      "Download my data, on your dashboard, gives you a copy of all of it.",
      "A note that you sent while logged out stays until an admin deletes it.",
    ],
  },
  ask: "Ask about your data",
};
