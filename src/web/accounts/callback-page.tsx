import { useQuery } from "@tanstack/react-query";
import { useEffect, type ReactElement } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { User } from "#contract";
import { api, hasStatus, paths } from "#web/platform";
import { welcome, type ArrivalState, type SignInState } from "#web/session";
import { Loading, NoticePage } from "#web/ui";
import { looksUsable } from "./callback-token.ts";
import { messages } from "./messages.ts";

const TIMEOUT_MS = 30_000;
const ERROR_DELAY_MS = 3000;
const words = messages.callback;

function checked(user: User | undefined): User {
  if (!user) throw new Error(words.noUser);
  if (!user._id || !user.email) throw new Error(words.partUser);
  return user;
}

async function exchange(tempToken: string | null): Promise<User> {
  if (!tempToken) throw new Error(words.noToken);
  if (!looksUsable(tempToken, Date.now())) throw new Error(words.badToken);
  const input = { body: { tempToken }, timeoutMs: TIMEOUT_MS };
  const { user }: { user?: User } = await api("POST /oauth/exchange-token", input);
  return checked(user);
}

function explain(error: Error): string {
  if (hasStatus(error, "offline")) return words.failed(words.offline);
  if (hasStatus(error, "timeout")) return words.failed(words.timedOut);
  return words.failed(hasStatus(error, 502, 503) ? words.unavailable : error.message);
}

export function CallbackPage(): ReactElement {
  const token = useSearchParams()[0].get("token");
  const navigate = useNavigate();
  // A query and not an effect: the token works once, and React may mount a page twice.
  const { data: user, error } = useQuery({
    queryKey: ["exchange", token],
    queryFn: () => exchange(token),
    staleTime: "static",
    retry: false,
  });

  useEffect(() => {
    if (!user) return;
    const state: ArrivalState = { success: words.success };
    welcome(user);
    void navigate(paths.dashboard, { replace: true, state });
  }, [user, navigate]);

  useEffect(() => {
    if (!error) return undefined;
    const state: SignInState = { error: explain(error) };
    const timer = setTimeout(
      () => void navigate(paths.login, { replace: true, state }),
      ERROR_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [error, navigate]);

  if (error) return <NoticePage title={words.failedTitle} text={explain(error)} />;
  return <Loading label={user ? words.success : words.processing} />;
}
