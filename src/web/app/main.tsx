import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";
import { canWorkOffline, installWorker, queryClient } from "#web/platform";
import { noticeLapse } from "#web/session";
import { applyTheme } from "#web/ui";
import { headStart } from "./head-start.ts";
import { routes } from "./routes.tsx";

/** The app's other files are fetched only once the first page has had the network to itself. */
const INSTALL_AFTER_MS = 5000;

applyTheme();
queryClient.getQueryCache().config.onError = noticeLapse;
queryClient.getMutationCache().config.onError = noticeLapse;
headStart(window.location.pathname);
if (import.meta.env.PROD && canWorkOffline())
  setTimeout(() => void installWorker().catch(console.warn), INSTALL_AFTER_MS);

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={createBrowserRouter(routes)} />
    </QueryClientProvider>
  </StrictMode>,
);
