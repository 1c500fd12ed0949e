import { useEffect, useState, type ReactElement } from "react";
import { Link, useSearchParams } from "react-router";
import { api, paths } from "#web/platform";
import { EXPIRED_MESSAGE, useSession, useSignInState } from "#web/session";
import { PasswordField, TextField } from "#web/ui";
import { useSignIn } from "./api.ts";
import { AuthForm } from "./auth-form.tsx";
import { messages } from "./messages.ts";

/** An error that Google's return trip left in the address. It is shown once, and taken out. */
function useErrorCode(): string | null {
  const [search, setSearch] = useSearchParams();
  const [code] = useState(search.get("error"));
  useEffect(() => {
    if (search.has("error")) setSearch({}, { replace: true });
  }, [search, setSearch]);
  return code;
}

export function LoginPage(): ReactElement {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const { hasExpired, checkError } = useSession();
  const code = useErrorCode();
  const fromAddress =
    code === null ? undefined : (messages.googleErrors.get(code) ?? messages.unknownGoogleError);
  const fromCallback = useSignInState().error;
  const fromSession = hasExpired ? `${EXPIRED_MESSAGE} ${messages.notSaved}` : checkError;
  const signIn = useSignIn(async () => {
    if (!email.trim() || !password) throw new Error(messages.login.missing);
    return api("POST /auth/login", { body: { email, password }, fallback: messages.login.failed });
  });

  return (
    <AuthForm
      kind="login"
      signIn={signIn}
      reason={fromAddress ?? fromCallback ?? fromSession ?? undefined}
    >
      <TextField
        label={messages.email}
        type="email"
        autoComplete="email"
        required
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <PasswordField
        label={messages.password}
        hint={code === "email_exists_or_google_id_exists" ? messages.login.linkHint : undefined}
        autoComplete="current-password"
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
      <Link to={paths.forgotPassword}>{messages.forgot.title}</Link>
    </AuthForm>
  );
}
