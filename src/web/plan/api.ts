import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Today } from "#contract";
import { queryFor, timeZone, type CallQuery } from "#web/platform";

const todayQuery = (): CallQuery<"GET /plan/today"> =>
  queryFor("GET /plan/today", { query: { timeZone: timeZone() } });

/** A phone keeps the tab for days, so coming back to it draws the plan again. */
export const useToday = (): UseQueryResult<Today> =>
  useQuery({ ...todayQuery(), refetchOnWindowFocus: true });
