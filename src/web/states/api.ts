import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Reply } from "#contract";
import { queryFor } from "#web/platform";

export const useStates = (): UseQueryResult<Reply<"GET /resources/states">> =>
  useQuery({ ...queryFor("GET /resources/states"), staleTime: "static" });
