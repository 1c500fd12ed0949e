import { createRoot, hydrateRoot } from "react-dom/client";
import { createBrowserRouter } from "react-router";
import { canWorkOffline, installWorker, paths, queryClient } from "#web/platform";
import { assumeGuest, noticeLapse } from "#web/session";
import { applyTheme } from "#web/ui";
import { App } from "./app.tsx";
import { loadHome } from "./head-start.ts";
import { routes } from "./routes.tsx";

/** The app's other files are fetched only once the first page has had the network to itself. */
const INSTALL_AFTER_MS = 5000;

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

applyTheme();
queryClient.getQueryCache().config.onError = noticeLapse;
queryClient.getMutationCache().config.onError = noticeLapse;
if (import.meta.env.PROD && canWorkOffline())
  setTimeout(() => void installWorker().catch(console.warn), INSTALL_AFTER_MS);

const draw = (): void => createRoot(root).render(<App router={createBrowserRouter(routes)} />);

if (location.pathname === paths.home) {
  void loadHome().then(draw);
} else if (root.hasChildNodes()) {
  // The server sends the prerendered landing page only to a browser with no sign-in cookie.
  assumeGuest();
  // Without hydration data the router would scroll to the top, and she may be reading already.
  hydrateRoot(root, <App router={createBrowserRouter(routes, { hydrationData: {} })} />);
} else {
  draw();
}
