import { useLocation } from "react-router";
import { paths } from "#web/platform";

/** Carried to the log-in and sign-up pages in the history entry, which no other site can write. */
export interface SignInState {
  returnTo?: string;
  error?: string;
}

export function useSignInState(): SignInState {
  return (useLocation().state as SignInState | null) ?? {};
}

const NOT_WORTH_RETURNING_TO: string[] = [
  paths.landing,
  paths.login,
  paths.signup,
  paths.authCallback,
  paths.forgotPassword,
  paths.resetPassword,
];

/** State for a link to the log-in or sign-up page that leads back here afterwards. */
export function useReturnHere(): SignInState {
  const { pathname, search, hash } = useLocation();
  const { returnTo } = useSignInState();
  return {
    returnTo: NOT_WORTH_RETURNING_TO.includes(pathname) ? returnTo : pathname + search + hash,
  };
}

/** Good news that the dashboard shows once. */
export interface ArrivalState {
  success?: string;
}
