import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement, type ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { api, paths } from "#web/platform";
import { welcome, type ArrivalState } from "#web/session";
import {
  Banner,
  Button,
  ButtonLink,
  Card,
  Failure,
  Form,
  Page,
  PageHeading,
  TextField,
} from "#web/ui";
import { useAuthOptions } from "./api.ts";
import { messages } from "./messages.ts";
import { NewPasswordFields, newPasswordIn, NO_PASSWORD } from "./new-password.tsx";

function PasswordPage({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Page title={title} width="form">
      <Card>
        <PageHeading title={title} />
        {children}
      </Card>
    </Page>
  );
}

export function ForgotPasswordPage(): ReactElement {
  const words = messages.forgot;
  const [email, setEmail] = useState("");
  const send = useMutation({
    mutationFn: () => api("POST /auth/forgot-password", { body: { email } }),
  });
  if (!useAuthOptions().mail) {
    return (
      <PasswordPage title={words.title}>
        <p>{words.noMail}</p>
        <ButtonLink to={paths.contact}>{words.contact}</ButtonLink>
      </PasswordPage>
    );
  }
  return (
    <PasswordPage title={words.title}>
      <Form onSubmit={send.mutate}>
        <TextField
          label={messages.email}
          hint={words.hint}
          type="email"
          autoComplete="email"
          required
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <Failure of={send} />
        {send.isSuccess && (
          <Banner tone="good" title={words.sent}>
            {words.sentText}
          </Banner>
        )}
        <Button type="submit" disabled={send.isPending}>
          {words.submit}
        </Button>
      </Form>
    </PasswordPage>
  );
}

export function ResetPasswordPage(): ReactElement {
  const words = messages.reset;
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const [typed, setTyped] = useState(NO_PASSWORD);
  const reset = useMutation({
    async mutationFn() {
      if (!token) throw new Error(words.noToken);
      return api("POST /auth/reset-password", { body: { token, password: newPasswordIn(typed) } });
    },
    onSuccess({ user }) {
      welcome(user);
      const state: ArrivalState = { success: words.done };
      return navigate(paths.dashboard, { replace: true, state });
    },
  });
  return (
    <PasswordPage title={words.title}>
      <Form onSubmit={reset.mutate}>
        <NewPasswordFields typed={typed} onChange={setTyped} />
        <Failure of={reset} />
        <Button type="submit" disabled={reset.isPending}>
          {words.submit}
        </Button>
      </Form>
      <Link to={paths.forgotPassword}>{words.newLink}</Link>
    </PasswordPage>
  );
}
