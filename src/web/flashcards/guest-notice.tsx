import type { ReactElement } from "react";
import { paths } from "#web/platform";
import { Banner, ButtonLink } from "#web/ui";
import { messages } from "./messages.ts";

export function GuestNotice(): ReactElement {
  const signUp = (
    <ButtonLink to={paths.signup} state={{ returnTo: paths.flashcards }} size="small">
      {messages.signUp}
    </ButtonLink>
  );
  return (
    <Banner tone="info" action={signUp}>
      {messages.guest}
    </Banner>
  );
}
