import { useQuery } from "@tanstack/react-query";
import { useLocation } from "react-router";
import type { User } from "#contract";
import {
  api,
  clearTabStorage,
  forgetSaved,
  hasStatus,
  paths,
  queryClient,
  savedState,
  stored,
} from "#web/platform";
import { messages } from "./messages.ts";

const SESSION_KEY = ["session"];

/** Only the server can end a session, so a log-out made with no signal is owed to it. */
const owesLogOut = stored("device", "owesLogOut", false);

/** Lets the sign-up page warn her off making a second, empty account. */
export const hasSignedIn = stored("device", "hasSignedIn", false);

interface Known {
  user: User | null;
  /** A user was held, and the server no longer knows her sign-in. */
  hasExpired: boolean;
}

export interface Session extends Known {
  isLoading: boolean;
  /** Why the server could not be asked. */
  checkError: string | null;
  recheck: () => void;
}

function signedOut(): Known {
  const known = queryClient.getQueryData<Known>(SESSION_KEY);
  return { user: null, hasExpired: Boolean(known?.user ?? known?.hasExpired) };
}

/** What was loaded for one person must never be shown to the next. */
function signedIn(user: User): Known {
  const known = queryClient.getQueryData<Known>(SESSION_KEY);
  if (known && known.user?._id !== user._id) {
    void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY[0] });
  }
  hasSignedIn.set(true);
  if (savedState.get()?.ownerId !== user._id) void forgetSaved();
  return { user, hasExpired: false };
}

async function settleLogOut(): Promise<void> {
  await api("POST /auth/logout")
    .catch(() => api("POST /oauth/logout"))
    .then(() => owesLogOut.set(false), console.error);
}

async function verify(): Promise<Known> {
  if (owesLogOut.get()) {
    await settleLogOut();
    return { user: null, hasExpired: false };
  }
  try {
    return signedIn((await api("GET /oauth/verify")).user);
  } catch (error) {
    if (hasStatus(error, 401, 403)) return signedOut();
    throw error;
  }
}

function explain(error: Error): string {
  if (hasStatus(error, "offline")) return messages.offline;
  if (hasStatus(error, 502, 504)) return messages.unavailable;
  return hasStatus(error, "timeout") ? messages.timedOut : messages.checkFailed;
}

export const sessionQuery = { queryKey: SESSION_KEY, queryFn: verify, staleTime: 60_000 };

/** Until the server is asked, which it still is. */
export function assumeGuest(): void {
  queryClient.setQueryData<Known>(SESSION_KEY, { user: null, hasExpired: false }, { updatedAt: 0 });
}

export function useSession(): Session {
  const isCallback = useLocation().pathname === paths.authCallback;
  const { data, error, isPending, refetch } = useQuery({
    ...sessionQuery,
    enabled: !isCallback,
    retryOnMount: false,
    // Another tab may have logged in or out.
    refetchOnWindowFocus: "always",
  });
  return {
    user: data?.user ?? null,
    hasExpired: data?.hasExpired ?? false,
    isLoading: isPending && !isCallback,
    checkError: error && !data ? explain(error) : null,
    recheck: () => void refetch(),
  };
}

export function setUser(user: User): void {
  queryClient.setQueryData(SESSION_KEY, signedIn(user));
}

/** Any call can be the first to find that the sign-in has lapsed. */
export function noticeLapse(error: unknown): void {
  if (hasStatus(error, 401) && queryClient.getQueryData<Known>(SESSION_KEY)?.user) {
    queryClient.setQueryData(SESSION_KEY, signedOut());
  }
}

/** A full page load, so that nothing of this learner is left in memory. */
export async function leave(): Promise<void> {
  await forgetSaved();
  clearTabStorage();
  window.location.assign(paths.login);
}

export async function logOut(): Promise<void> {
  owesLogOut.set(true);
  await settleLogOut();
  await leave();
}

/** Signing in ends whatever session the phone had before, so no log-out is owed any more. */
export function welcome(user: User, delayMs = 0): void {
  owesLogOut.set(false);
  if (delayMs > 0) setTimeout(() => setUser(user), delayMs);
  else setUser(user);
}

export const EXPIRED_MESSAGE = messages.expired;
