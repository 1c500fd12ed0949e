import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useLocation, useNavigate } from "react-router";
import { api, paths } from "#web/platform";
import { setUser, useSession } from "#web/session";
import { Button, Failure, NoticePage, Stack } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.claim;

export function ClaimPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const email = useSession().user?.email ?? "";
  const claim = useMutation({
    mutationFn: () => api("POST /auth/claim-admin", { body: { token } }),
    async onSuccess({ user }) {
      setUser(user);
      await navigate(paths.admin, { replace: true });
    },
  });
  return (
    <NoticePage pose="hello" title={words.title} text={words.text(email)}>
      <Stack>
        <Failure of={claim} />
        <Button disabled={claim.isPending} onClick={() => claim.mutate()}>
          {words.action}
        </Button>
      </Stack>
    </NoticePage>
  );
}
