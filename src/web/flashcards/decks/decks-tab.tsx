import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { useNavigate } from "react-router";
import type { Deck } from "#contract";
import { startOf } from "#domain/calendar";
import { countWaiting } from "#domain/cards";
import { api, linkTo } from "#web/platform";
import { useSession } from "#web/session";
import {
  Badge,
  Button,
  ButtonLink,
  Card,
  Failure,
  Grid,
  LinkList,
  Loaded,
  Mascot,
  Media,
  Note,
  Row,
  Select,
  Stack,
  type ListedLink,
} from "#web/ui";
import { refreshCards, useDecks, type Overview } from "../api.ts";
import { messages } from "../messages.ts";
import { TitleDialog } from "./title-dialog.tsx";

const words = messages.decks;
const LIMITS = [0, 5, 10, 15, 20, 30, 50, 100];

const linkFor = ({ id, title, total, started, due }: Deck): ListedLink => ({
  to: linkTo.deck(id),
  title,
  description: words.size(total, started),
  badge: due > 0 && <Badge tone="warn">{words.due(due)}</Badge>,
});

function Waiting(overview: Overview): ReactElement {
  const { day, newCardsPerDay } = overview;
  const { due, unseen } = countWaiting(overview, startOf(day));
  const setLimit = useMutation({
    mutationFn: (limit: number) =>
      api("PUT /flashcards/settings", { body: { newCardsPerDay: limit } }),
    onSuccess: refreshCards,
  });
  const limits = [...new Set([...LIMITS, newCardsPerDay])].sort((a, b) => a - b);
  return (
    <Card>
      <Grid isFilled>
        <Stack>
          <Media picture={<Mascot pose={due + unseen > 0 ? "hello" : "rest"} size={64} />}>
            <h2>{due + unseen > 0 ? words.waiting(due, unseen) : words.allDone}</h2>
            {due + unseen === 0 && <Note>{words.allDoneText}</Note>}
          </Media>
          {due + unseen > 0 && (
            <ButtonLink to={linkTo.studyCards()} size="large">
              {words.study}
            </ButtonLink>
          )}
        </Stack>
        <Select
          label={words.limit}
          value={setLimit.isPending ? setLimit.variables : newCardsPerDay}
          options={limits.map((value) => ({ value, label: String(value) }))}
          onChange={setLimit.mutate}
        />
      </Grid>
      <Failure of={setLimit} />
    </Card>
  );
}

function OwnDecks({ decks }: { decks: Deck[] }): ReactElement {
  const [isNaming, setIsNaming] = useState(false);
  const navigate = useNavigate();
  async function create(title: string): Promise<void> {
    const { id } = await api("POST /flashcards/decks", { body: { title } });
    await refreshCards();
    await navigate(linkTo.deck(id));
  }
  return (
    <Stack as="section" gap={3}>
      <Row spread>
        <h2>{words.own}</h2>
        <Button variant="secondary" size="small" icon={Plus} onClick={() => setIsNaming(true)}>
          {words.create}
        </Button>
      </Row>
      {decks.length > 0 ? <LinkList links={decks.map(linkFor)} /> : <Note>{words.noOwn}</Note>}
      {isNaming && (
        <TitleDialog heading={words.create} onSave={create} onClose={() => setIsNaming(false)} />
      )}
    </Stack>
  );
}

export function DecksTab(): ReactElement {
  const { user } = useSession();
  return (
    <Loaded query={useDecks()}>
      {(overview) => (
        <>
          {user && <Waiting {...overview} />}
          {user && <OwnDecks decks={overview.decks.filter(({ isOwn }) => isOwn)} />}
          <Stack as="section" gap={3}>
            <h2>{words.builtIn}</h2>
            <LinkList links={overview.decks.filter(({ isOwn }) => !isOwn).map(linkFor)} />
          </Stack>
        </>
      )}
    </Loaded>
  );
}
