import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import type { Chat, ChatHint, ChatOpening, ChatTurn, Sent } from "#contract";
import type { ChatMode } from "#domain/chat";
import type { Verdict } from "#domain/verdict";
import { api, hadHelpWith, queryClient, queryFor, refresh, type CallQuery } from "#web/platform";

/** Longer than the most that a site may let its language model take. */
const SEND_TIMEOUT_MS = 40_000;

const chatQuery = (sessionId: string): CallQuery<"GET /chat/session/:sessionId"> =>
  queryFor("GET /chat/session/:sessionId", { params: { sessionId } });

function updateChat(sessionId: string, change: (chat: Chat) => Chat): void {
  queryClient.setQueryData<Chat>(chatQuery(sessionId).queryKey, (chat) => chat && change(chat));
}

export const useChat = (sessionId: string): UseQueryResult<Chat> =>
  useQuery({ ...chatQuery(sessionId), staleTime: Infinity });

export const useUnfinishedChatId = (skillId: string): string | null | undefined =>
  useQuery({ ...queryFor("GET /chat/unfinished/:skillId", { params: { skillId } }), gcTime: 0 })
    .data?.sessionId;

export function useStartChat(skillId: string): UseMutationResult<ChatOpening, Error, ChatMode> {
  return useMutation({
    mutationFn: (evaluationMode) =>
      api("POST /chat/start", { body: { skillId, evaluationMode }, fallback: "" }),
    onSuccess(opening) {
      const chat: Chat = { ...opening, turns: [], hints: [], verdict: null };
      queryClient.setQueryData(chatQuery(opening.sessionId).queryKey, chat);
    },
  });
}

export type SendMessage = UseMutationResult<
  ChatTurn,
  Error,
  { messageId: string; studentMessage: string }
>;

export function useSendMessage(sessionId: string): SendMessage {
  return useMutation({
    mutationFn: (message) =>
      api("POST /chat/message", { body: { sessionId, ...message }, timeoutMs: SEND_TIMEOUT_MS }),
    onSuccess: (turn) =>
      updateChat(sessionId, (chat) => ({
        ...chat,
        turns: [...chat.turns.filter(({ messageId }) => messageId !== turn.messageId), turn],
      })),
    // The message may have arrived although its reply did not.
    onError: () => void queryClient.invalidateQueries(chatQuery(sessionId)),
  });
}

export function useHint(sessionId: string): UseMutationResult<ChatHint, Error, void> {
  return useMutation({
    mutationFn: () => api("POST /chat/hint", { body: { sessionId } }),
    onSuccess: (hint) =>
      updateChat(sessionId, (chat) => ({
        ...chat,
        hints: [...chat.hints.filter(({ afterTurns }) => afterTurns !== hint.afterTurns), hint],
      })),
  });
}

export function useReportMiss(): UseMutationResult<
  unknown,
  Error,
  Sent<"POST /chat/miss">["body"]
> {
  return useMutation({ mutationFn: (body) => api("POST /chat/miss", { body }) });
}

export interface Rating {
  rating: number;
  feedback: string;
}

export type FinishChat = UseMutationResult<{ verdict: Verdict }, Error, Rating>;

export function useFinishChat(skillId: string, sessionId: string): FinishChat {
  return useMutation({
    mutationFn: (rating) =>
      api("POST /progress/skill/:skillId/chat-sim", {
        params: { skillId },
        body: { sessionId, ...rating, isAided: hadHelpWith(sessionId) },
      }),
    onSuccess({ verdict }) {
      updateChat(sessionId, (chat) => ({ ...chat, verdict }));
      void refresh("GET /progress");
    },
    onError: (error) => console.error("The chat's result was not saved", error),
  });
}
