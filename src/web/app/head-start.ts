import { noop } from "@tanstack/react-query";
import { codeOf, queryClient, queryFor, timeZone } from "#web/platform";
import { sessionQuery } from "#web/session";
import { features } from "./routes.tsx";

const PATIENCE_MS = 500;

/** Settles once the learner home can be drawn whole in one pass, or when that is taking too long. */
export async function loadHome(): Promise<void> {
  // The frame does without them. Fetched now, they arrive in time for the text not to jump.
  document.fonts.forEach((font) => void font.load().catch(noop));
  const loaded = Promise.allSettled([
    queryClient.query(sessionQuery),
    queryClient.query(queryFor("GET /plan/today", { query: { timeZone: timeZone() } })),
    queryClient.query(queryFor("GET /skills")),
    queryClient.query(queryFor("GET /progress/summary")),
    codeOf(features.home),
  ]);
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
