import { useState, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router";
import { paths } from "#web/platform";
import { hasSignedIn, useReturnHere } from "#web/session";
import {
  Banner,
  Button,
  ButtonLink,
  Card,
  ErrorBanner,
  Form,
  Mascot,
  Note,
  Page,
  Scene,
  Stack,
} from "#web/ui";
import { useAuthOptions, type SignIn } from "./api.ts";
import styles from "./auth-form.module.css";
import { messages } from "./messages.ts";

function GoogleButton({ label }: { label: string }): ReactElement {
  const { google } = useAuthOptions();
  const [isLeaving, setIsLeaving] = useState(false);
  const leave = (): void => {
    setIsLeaving(true);
    window.location.assign("/api/request");
  };
  return (
    <Stack gap={1}>
      <Button variant="secondary" disabled={!google || isLeaving} onClick={leave}>
        {isLeaving ? messages.redirecting : label}
      </Button>
      {!google && <Note>{messages.googleOff}</Note>}
    </Stack>
  );
}

interface AuthFormProps {
  kind: "login" | "signup";
  signIn: SignIn;
  /** Why the learner was sent here. It shows until she tries, or dismisses it. */
  reason?: string | undefined;
  children: ReactNode;
}

export function AuthForm({ kind, signIn, reason, children }: AuthFormProps): ReactElement {
  const words = messages[kind];
  const otherKind = kind === "login" ? "signup" : "login";
  const returnHere = useReturnHere();
  const [isDismissed, setIsDismissed] = useState(false);
  const error = signIn.isIdle ? reason : signIn.error?.message;
  const isBusy = signIn.isPending || signIn.isSuccess;
  const dismiss = (): void => setIsDismissed(true);

  return (
    <div className={styles.sky}>
      <Scene name="clouds" className={styles.clouds} />
      <Page title={words.title} width="form">
        <Card className={styles.card}>
          <Mascot pose="hello" size={88} className={styles.mascot} />
          <Stack gap={1}>
            <h1>{words.title}</h1>
            <Note>
              {returnHere.returnTo?.startsWith(paths.adminClaim) ? messages.forAdmin : words.intro}
            </Note>
          </Stack>
          {kind === "signup" && hasSignedIn.get() && (
            <Banner
              tone="info"
              title={messages.usedBefore}
              action={
                <ButtonLink to={paths.login} state={returnHere} size="small">
                  {messages.logInAgain}
                </ButtonLink>
              }
            />
          )}
          <Form
            noValidate
            onSubmit={() => {
              setIsDismissed(false);
              signIn.mutate();
            }}
          >
            <fieldset disabled={isBusy} className={styles.fields}>
              {children}
            </fieldset>
            <Stack>
              {error && !isDismissed && <ErrorBanner onDismiss={dismiss}>{error}</ErrorBanner>}
              {signIn.isSuccess && !isDismissed && (
                <Banner tone="good" title={words.success} onDismiss={dismiss} />
              )}
              <Button type="submit" size="large" disabled={isBusy}>
                {signIn.isPending ? words.busy : words.submit}
              </Button>
            </Stack>
          </Form>
          <p className={styles.divider}>{messages.or}</p>
          <fieldset disabled={isBusy}>
            <GoogleButton label={words.google} />
          </fieldset>
          <p>
            {words.other}{" "}
            <Link to={paths[otherKind]} state={returnHere}>
              {messages[otherKind].title}
            </Link>
          </p>
        </Card>
      </Page>
    </div>
  );
}
