import { QueryClient } from "@tanstack/react-query";
import type { Call, Reply } from "#contract";
import { api, hasStatus, type CallArgs } from "./api.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    // With no connection, say so at once instead of waiting behind a spinner.
    queries: {
      networkMode: "always",
      refetchOnWindowFocus: false,
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && hasStatus(error, "offline", 502, 503),
    },
    mutations: { networkMode: "always" },
  },
});

export interface CallQuery<C extends Call> {
  queryKey: readonly unknown[];
  queryFn: () => Promise<Reply<C>>;
}

/** Query options for a call, keyed by the call and its input. */
export function queryFor<C extends Call>(call: C, ...args: CallArgs<C>): CallQuery<C> {
  return { queryKey: [call, ...args], queryFn: () => api(call, ...args) };
}

/** Refreshes every query whose call begins like this: `refresh("GET /progress")`. */
export function refresh(...prefixes: `GET /${string}`[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => prefixes.some((prefix) => String(queryKey[0]).startsWith(prefix)),
  });
}
