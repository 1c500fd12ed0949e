import type { ReactElement } from "react";
import { ErrorBanner } from "./banner.tsx";

/** Why a mutation failed, if it did. */
export function Failure({ of: { error } }: { of: { error: Error | null } }): ReactElement | null {
  return error && <ErrorBanner>{error.message}</ErrorBanner>;
}
