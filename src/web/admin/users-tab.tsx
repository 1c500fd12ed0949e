import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import type { User } from "#contract";
import { api, formatDate, queryFor, refresh, useListAddress } from "#web/platform";
import { setUser, useSession } from "#web/session";
import {
  Actions,
  Badge,
  Button,
  Card,
  ConfirmDialog,
  ErrorBanner,
  Grid,
  Loaded,
  Note,
  Notice,
  Pager,
  Row,
  Select,
  TextField,
  Typed,
} from "#web/ui";
import { messages } from "./messages.ts";
import { PasswordLinkButton } from "./password-link.tsx";

const words = messages.users;
const ROLES = (["", "learner", "admin"] as const).map((value) => ({
  value,
  label: words.roles[value],
}));

const actionOn = ({ isAdmin }: User): string => (isAdmin ? words.revoke : words.grant);

function UserCard({ user, onChange }: { user: User; onChange: () => void }): ReactElement {
  return (
    <Card as="li">
      <div>
        <Row spread gap={1}>
          <strong>{user.name}</strong>
          {user.isAdmin && <Badge tone="brand">{words.admin}</Badge>}
        </Row>
        <Typed>{user.email}</Typed>
        <Note>{words.dates(formatDate(user.createdAt), formatDate(user.lastLogin))}</Note>
      </div>
      <Actions>
        {!user.isAdmin && <PasswordLinkButton user={user} />}
        <Button
          variant="secondary"
          size="small"
          aria-label={words.named(actionOn(user), user.email)}
          onClick={onChange}
        >
          {actionOn(user)}
        </Button>
      </Actions>
    </Card>
  );
}

export function UsersTab(): ReactElement {
  const { values, search, change } = useListAddress();
  const myId = useSession().user?._id;
  const [chosen, setChosen] = useState<User>();
  const query = useQuery({
    ...queryFor("GET /admin/users", { query: values }),
    placeholderData: keepPreviousData,
  });
  const setRole = useMutation({
    mutationFn: ({ _id: id, isAdmin }: User) =>
      api("PUT /admin/users/:id/role", {
        params: { id },
        body: { role: isAdmin ? "learner" : "admin" },
      }),
    onSuccess: async ({ user }) => {
      if (user._id === myId) setUser(user);
      else await refresh("GET /admin/users");
    },
  });

  return (
    <>
      <Grid>
        <TextField
          type="search"
          label={words.search}
          value={search}
          onChange={({ target }) => change({ search: target.value })}
        />
        <Select<string>
          label={words.role}
          value={values.role ?? ""}
          options={ROLES}
          onChange={(role) => change({ role })}
        />
      </Grid>
      {setRole.isError && (
        <ErrorBanner onDismiss={setRole.reset}>{setRole.error.message}</ErrorBanner>
      )}
      <Loaded query={query}>
        {({ users, pagination }) => (
          <>
            {users.length === 0 ? (
              <Notice title={words.none} />
            ) : (
              <Note>{words.count(pagination.total)}</Note>
            )}
            <Grid as="ul" gap={3}>
              {users.map((user) => (
                <UserCard key={user._id} user={user} onChange={() => setChosen(user)} />
              ))}
            </Grid>
            <Pager pagination={pagination} onChange={(page) => change({ page: String(page) })} />
          </>
        )}
      </Loaded>
      {chosen && (
        <ConfirmDialog
          title={actionOn(chosen)}
          confirmLabel={actionOn(chosen)}
          onConfirm={() => setRole.mutate(chosen)}
          onClose={() => setChosen(undefined)}
        >
          {chosen.isAdmin ? words.revokeText(chosen.email) : words.grantText(chosen.email)}
        </ConfirmDialog>
      )}
    </>
  );
}
