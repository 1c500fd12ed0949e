import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import type { Deck, Reply } from "#contract";
import type { SeparatorName } from "#domain/card-files";
import { CARD_LIMITS } from "#domain/cards";
import { api, linkTo } from "#web/platform";
import {
  Banner,
  Button,
  ButtonLink,
  Card,
  Failure,
  Form,
  Grid,
  Loaded,
  Note,
  optionsFrom,
  Row,
  Segmented,
  Select,
  Switch,
  TextArea,
  TextField,
} from "#web/ui";
import { useDecks } from "../api.ts";
import { messages } from "../messages.ts";
import { Export } from "./export.tsx";
import { Preview, UPLOAD_TIMEOUT_MS, type Upload } from "./preview.tsx";

const words = messages.import;

interface Draft {
  source: "file" | "text";
  file?: File | undefined;
  text: string;
  separator: SeparatorName | "";
  swap: boolean;
}

function uploadOf({ source, file, text, separator, swap }: Draft): Upload {
  const body = source === "file" && file ? file : new Blob([text]);
  if (body.size > CARD_LIMITS.fileBytes) throw new Error(words.tooBig);
  const name = source === "file" ? file?.name.replace(/\.\w+$/, "") : undefined;
  const title = name?.slice(0, CARD_LIMITS.deckTitle) ?? words.usualTitle;
  return { body, title, query: { separator: separator || undefined, swap: String(swap) } };
}

function Done({ deckId, added, skipped }: Reply<"POST /flashcards/import">): ReactElement {
  const open = deckId && (
    <ButtonLink to={linkTo.deck(deckId)} size="small">
      {words.open}
    </ButtonLink>
  );
  return (
    <Banner tone={added > 0 ? "good" : "info"} title={words.done(added, skipped)} action={open} />
  );
}

function Import({ ownDecks }: { ownDecks: Deck[] }): ReactElement {
  const [draft, setDraft] = useState<Draft>({
    source: "file",
    text: "",
    separator: "",
    swap: false,
  });
  const [outcome, setOutcome] = useState<Reply<"POST /flashcards/import">>();
  const preview = useMutation({
    async mutationFn() {
      setOutcome(undefined);
      const upload = uploadOf(draft);
      const reading = await api("POST /flashcards/import/preview", {
        ...upload,
        timeoutMs: UPLOAD_TIMEOUT_MS,
      });
      return { upload, reading };
    },
  });
  /** What she imports is always what she last saw. */
  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    preview.reset();
  }

  return (
    <Card as="section">
      <h2>{words.title}</h2>
      <Note>{words.intro}</Note>
      <Form onSubmit={preview.mutate}>
        <Segmented
          label={words.source}
          value={draft.source}
          options={optionsFrom(words.sources)}
          onChange={(source) => change({ source, file: undefined })}
        />
        {draft.source === "file" ? (
          <TextField
            label={words.file}
            type="file"
            required
            onChange={({ target }) => change({ file: target.files?.[0] })}
          />
        ) : (
          <TextArea
            label={words.text}
            hint={words.textHint}
            rows={6}
            required
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        )}
        <Grid isFilled>
          <Select
            label={words.separator}
            value={draft.separator}
            options={optionsFrom(words.separators)}
            onChange={(separator) => change({ separator })}
          />
          <Switch label={words.swap} checked={draft.swap} onChange={(swap) => change({ swap })} />
        </Grid>
        <Failure of={preview} />
        <Row>
          <Button
            type="submit"
            variant={preview.data ? "secondary" : "primary"}
            disabled={preview.isPending}
          >
            {preview.isPending ? words.reading : words.preview}
          </Button>
        </Row>
      </Form>
      {outcome ? (
        <Done {...outcome} />
      ) : (
        preview.data && <Preview {...preview.data} ownDecks={ownDecks} onDone={setOutcome} />
      )}
    </Card>
  );
}

export function ImportTab(): ReactElement {
  return (
    <Loaded query={useDecks()}>
      {({ decks }) => (
        <>
          <Import ownDecks={decks.filter(({ isOwn }) => isOwn)} />
          <Export decks={decks} />
        </>
      )}
    </Loaded>
  );
}
