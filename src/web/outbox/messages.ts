export const messages = {
  failed: "Your result is not saved yet.",
  kept: "It is kept on this phone until there is a connection.",
  waiting: "Your work is kept on this phone. It will be sent when you are online.",
  retry: "Save again",
};
