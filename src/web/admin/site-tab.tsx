import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import type { SiteSettings } from "#contract";
import { api, queryFor } from "#web/platform";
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

const words = messages.site;
type Bio = SiteSettings["bios"][number];

function SiteForm({ saved }: { saved: SiteSettings }): ReactElement {
  const [version, setVersion] = useState(saved.version);
  const [team, setTeam] = useState(saved.team);
  const [bios, setBios] = useState(() =>
    [0, 1].map((index) => saved.bios[index] ?? { name: "", text: "" }),
  );
  const isBegun = ({ name, text }: Bio): boolean => (name + text).trim() !== "";
  const save = useMutation({
    mutationFn: () =>
      api("PUT /admin/site", { body: { version, team, bios: bios.filter(isBegun) } }),
    onSuccess: (settings) => setVersion(settings.version),
  });
  const edit = (index: number, change: Partial<Bio>): void =>
    setBios(bios.map((bio, position) => (position === index ? { ...bio, ...change } : bio)));

  return (
    <Form onChange={save.reset} onSubmit={() => save.mutate()}>
      <TextArea
        label={words.team}
        hint={words.teamHint}
        value={team}
        onChange={({ target }) => setTeam(target.value)}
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
      </Row>
    </Form>
  );
}

export function SiteTab(): ReactElement {
  return (
    <Card>
      <Loaded query={useQuery({ ...queryFor("GET /site"), queryKey: ["site-to-edit"], gcTime: 0 })}>
        {(saved) => <SiteForm saved={saved} />}
      </Loaded>
    </Card>
  );
}
