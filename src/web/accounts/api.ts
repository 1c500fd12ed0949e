import { useMutation, useQuery, type UseMutationResult } from "@tanstack/react-query";
import type { Reply, User } from "#contract";
import { queryFor } from "#web/platform";
import { welcome } from "#web/session";

const REDIRECT_DELAY_MS = 1000;

/** The server checks the password again, so the usual values can stand in while these load. */
export function useAuthOptions(): Reply<"GET /auth/options"> {
  const { data } = useQuery({ ...queryFor("GET /auth/options"), staleTime: Infinity });
  return data ?? { minPasswordLength: 6, google: false, mail: true };
}

export type SignIn = UseMutationResult<{ user: User }, Error, void>;

export function useSignIn(request: () => Promise<{ user: User }>): SignIn {
  return useMutation({
    mutationFn: request,
    // Setting the user makes the guard redirect, so it waits until the good news has been read.
    onSuccess: ({ user }) => welcome(user, REDIRECT_DELAY_MS),
  });
}
