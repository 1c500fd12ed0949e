// A tiny script of its own. It asks for the learner home's data while the app's code is on its way.
import { askEarly, timeZone, urlOf } from "#web/platform";

askEarly([
  urlOf("GET /oauth/verify"),
  urlOf("GET /plan/today", { query: { timeZone: timeZone() } }),
  urlOf("GET /skills"),
  urlOf("GET /progress/summary"),
]);
