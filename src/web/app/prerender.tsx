// Runs in the build, so that the two pages that people open first show before any script arrives.
import { renderToString } from "react-dom/server";
import { createMemoryRouter } from "react-router";
import { paths, queryClient } from "#web/platform";
import { assumeGuest } from "#web/session";
import { App } from "./app.tsx";
import { routes } from "./routes.tsx";

/** React puts these in front of the markup, though they belong in the head. */
const HEAD_TAGS = /^(<link [^>]*>|<title>[^<]*<\/title>)*/;

function markupOf(path: string): string {
  const router = createMemoryRouter(routes, { initialEntries: [path] });
  return renderToString(<App router={router} />).replace(HEAD_TAGS, "");
}

/** The whole landing page, and the learner home's frame. Neither holds anything personal. */
export function prerender(): Record<"home" | "landing", string> {
  // The web fonts would take the line from the scripts that her plan waits for.
  const home = `<div class="system-fonts">${markupOf(paths.home)}</div>`;
  assumeGuest();
  const landing = markupOf(paths.landing);
  queryClient.clear();
  return { home, landing };
}
