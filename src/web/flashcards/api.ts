import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Reply } from "#contract";
import { queryFor, refresh, timeZone } from "#web/platform";

export type Overview = Reply<"GET /flashcards/decks">;

export const useDecks = (): UseQueryResult<Overview> =>
  useQuery({
    ...queryFor("GET /flashcards/decks", { query: { timeZone: timeZone() } }),
    refetchOnWindowFocus: true,
  });

export const refreshCards = (): Promise<void> => refresh("GET /flashcards");
