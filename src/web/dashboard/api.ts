import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import type { Sent, User } from "#contract";
import { api, refresh } from "#web/platform";
import { setUser } from "#web/session";
import { messages } from "./messages.ts";

export function useUpdateProfile(): UseMutationResult<
  { user: User },
  Error,
  Sent<"PUT /oauth/profile">["body"]
> {
  return useMutation({
    mutationFn: (body) =>
      api("PUT /oauth/profile", { body, fallback: messages.profile.notUpdated }),
    onSuccess({ user }) {
      setUser(user);
      void refresh("GET /progress/leaderboard");
    },
  });
}

export function useResetSkill(skillId: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => api("DELETE /progress/skill/:skillId/reset", { params: { skillId } }),
    onSuccess: () => refresh("GET /progress"),
  });
}
