import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode, type ReactElement } from "react";
import { RouterProvider, type DataRouter } from "react-router";
import { queryClient } from "#web/platform";

export function App({ router }: { router: DataRouter }): ReactElement {
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </StrictMode>
  );
}
