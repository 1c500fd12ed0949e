export const messages = {
  checking: "Checking authentication status...",
  expired: "Session expired. Please log in again.",
  checkFailed: "Authentication check failed. Please try again later.",
  offline:
    "Network error: Unable to connect to authentication service. Please check your internet connection.",
  unavailable:
    "Network error: Authentication service temporarily unavailable. Please try again later.",
  timedOut: "Network error: Authentication check timed out. Please try again.",
  cannotCheck: "We could not reach Bedside",
  retry: "Retry",
};
