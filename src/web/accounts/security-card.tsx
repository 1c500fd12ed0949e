import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement, type ReactNode } from "react";
import type { User } from "#contract";
import { api, download } from "#web/platform";
import { setUser } from "#web/session";
import {
  Banner,
  Button,
  Card,
  Dialog,
  DownloadButton,
  Failure,
  Form,
  Note,
  PasswordField,
} from "#web/ui";
import { useAuthOptions } from "./api.ts";
import { messages } from "./messages.ts";
import { NewPasswordFields, newPasswordIn, NO_PASSWORD } from "./new-password.tsx";

const words = messages.security;

interface ConfirmedProps {
  title: string;
  /** Does the deed with her current password, and gives the words that say so. */
  act: (password: string) => Promise<string>;
  onDone: (outcome?: string) => void;
  children?: ReactNode;
}

/** A change to how she signs in asks for her password again. */
function Confirmed({ title, act, onDone, children }: ConfirmedProps): ReactElement {
  const [password, setPassword] = useState("");
  const deed = useMutation({
    mutationFn: async () => act(password),
    onSuccess: (outcome) => onDone(outcome),
  });
  return (
    <Dialog title={title} onClose={() => onDone()}>
      <Form onSubmit={deed.mutate}>
        <PasswordField
          label={words.current}
          autoComplete="current-password"
          data-autofocus
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        {children}
        <Failure of={deed} />
        <Button type="submit" disabled={deed.isPending}>
          {title}
        </Button>
      </Form>
    </Dialog>
  );
}

type DialogProps = Pick<ConfirmedProps, "onDone">;

function ChangePassword({ onDone }: DialogProps): ReactElement {
  const [typed, setTyped] = useState(NO_PASSWORD);
  async function change(currentPassword: string): Promise<string> {
    await api("PUT /auth/password", {
      body: { currentPassword, newPassword: newPasswordIn(typed) },
    });
    return words.changed;
  }
  return (
    <Confirmed title={words.change} act={change} onDone={onDone}>
      <NewPasswordFields typed={typed} onChange={setTyped} />
    </Confirmed>
  );
}

async function link(password: string): Promise<string> {
  window.location.assign((await api("POST /oauth/google/link", { body: { password } })).url);
  return messages.redirecting;
}

async function unlink(password: string): Promise<string> {
  setUser((await api("POST /oauth/google/unlink", { body: { password } })).user);
  return words.unlinked;
}

export function SecurityCard({ user }: { user: User }): ReactElement {
  const { google } = useAuthOptions();
  const [dialog, setDialog] = useState<"change" | "link" | "unlink">();
  const [outcome, setOutcome] = useState<string>();
  const logOutOthers = useMutation({
    mutationFn: () => api("POST /auth/logout-others"),
    onSuccess: () => setOutcome(words.othersOut),
  });
  const onDone = (text?: string): void => {
    setDialog(undefined);
    setOutcome(text);
  };
  const opener = (name: NonNullable<typeof dialog>, isOff = false): ReactElement => (
    <Button variant="secondary" disabled={isOff} onClick={() => setDialog(name)}>
      {words[name]}
    </Button>
  );
  const hasPassword = user.authMethod === "local";

  return (
    <Card as="section">
      <h2>{words.title}</h2>
      {outcome && (
        <Banner tone="good" onDismiss={() => setOutcome(undefined)}>
          {outcome}
        </Banner>
      )}
      <Failure of={logOutOthers} />
      {hasPassword && opener("change")}
      {hasPassword && (user.googleEmail ? opener("unlink") : opener("link", !google))}
      {user.googleEmail ? (
        <Note>{words.linkedTo(user.googleEmail)}</Note>
      ) : (
        !google && <Note>{messages.googleOff}</Note>
      )}
      <Button variant="secondary" onClick={() => logOutOthers.mutate()}>
        {words.logOutOthers}
      </Button>
      <DownloadButton save={() => download("GET /oauth/data")}>{words.download}</DownloadButton>
      {dialog === "change" && <ChangePassword onDone={onDone} />}
      {dialog === "link" && <Confirmed title={words.link} act={link} onDone={onDone} />}
      {dialog === "unlink" && <Confirmed title={words.unlink} act={unlink} onDone={onDone} />}
    </Card>
  );
}
