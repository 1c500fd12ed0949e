import { useState, type ReactElement } from "react";
import type { Deck } from "#contract";
import { download } from "#web/platform";
import { Card, DownloadButton, Note, Row, Select } from "#web/ui";
import { messages } from "../messages.ts";

const words = messages.export;

export function Export({ decks }: { decks: readonly Deck[] }): ReactElement {
  const filled = decks.filter(({ total }) => total > 0);
  const options = [
    ...(filled.some(({ isOwn }) => isOwn) ? [{ value: "", label: words.allOwn }] : []),
    ...filled.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const [chosen, setChosen] = useState<string>();
  const deckId = chosen ?? options[0]?.value ?? "";
  return (
    <Card as="section">
      <h2>{words.title}</h2>
      <Select label={words.which} value={deckId} options={options} onChange={setChosen} />
      <Row>
        {(["csv", "anki"] as const).map((format) => (
          <DownloadButton
            key={format}
            save={() =>
              download("GET /flashcards/export", { query: { format, deckId: deckId || undefined } })
            }
          >
            {words[format]}
          </DownloadButton>
        ))}
      </Row>
      <Note>{words.note}</Note>
    </Card>
  );
}
