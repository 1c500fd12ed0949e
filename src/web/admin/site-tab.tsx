import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { SiteSettings } from "#contract";
import { api, queryClient, queryFor, refresh } from "#web/platform";
import {
  Banner,
  Button,
  Card,
  Failure,
  Form,
  Grid,
  Loaded,
  Row,
  Stack,
  TextArea,
  TextField,
} from "#web/ui";
import { messages } from "./messages.ts";
import { useKeptDraft } from "./use-kept-draft.ts";

const words = messages.site;
type Bio = SiteSettings["bios"][number];

const TO_EDIT = ["GET /site", "to edit"];

const isBegun = ({ name, text }: Bio): boolean => (name + text).trim() !== "";

function SiteForm({ saved }: { saved: SiteSettings }): ReactElement {
  const { draft, version, isChanged, change, discard } = useKeptDraft("site", {
    draft: {
      team: saved.team,
      bios: [0, 1].map((index) => saved.bios[index] ?? { name: "", text: "" }),
    },
    version: saved.version,
  });
  const { team, bios } = draft;
  const save = useMutation({
    mutationFn: () =>
      api("PUT /admin/site", { body: { version, team, bios: bios.filter(isBegun) } }),
    onSuccess(settings) {
      queryClient.setQueryData(TO_EDIT, settings);
      discard();
    },
  });
  const edit = (index: number, changes: Partial<Bio>): void =>
    change({ bios: bios.map((bio, place) => (place === index ? { ...bio, ...changes } : bio)) });

  function showLatest(): void {
    discard();
    save.reset();
    void refresh("GET /site");
  }

  return (
    <Form onChange={save.reset} onSubmit={() => save.mutate()}>
      <TextArea
        label={words.team}
        hint={words.teamHint}
        value={team}
        onChange={({ target }) => change({ team: target.value })}
      />
      <Grid>
        {bios.map((bio, index) => (
          <Stack key={index}>
            <TextField
              label={words.bioName(index + 1)}
              required={isBegun(bio)}
              value={bio.name}
              onChange={({ target }) => edit(index, { name: target.value })}
            />
            <TextArea
              label={words.bioText(index + 1)}
              required={isBegun(bio)}
              value={bio.text}
              onChange={({ target }) => edit(index, { text: target.value })}
            />
          </Stack>
        ))}
      </Grid>
      <Failure of={save} />
      {save.isSuccess && <Banner tone="good" title={words.saved} />}
      <Row>
        <Button type="submit" disabled={save.isPending}>
          {words.save}
        </Button>
        {isChanged && (
          <Button variant="quiet" onClick={showLatest}>
            {words.discard}
          </Button>
        )}
      </Row>
    </Form>
  );
}

export function SiteTab(): ReactElement {
  return (
    <Card>
      <Loaded query={useQuery({ ...queryFor("GET /site"), queryKey: TO_EDIT, gcTime: 0 })}>
        {(saved) => <SiteForm saved={saved} />}
      </Loaded>
    </Card>
  );
}
