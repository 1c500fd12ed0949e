import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { Link } from "react-router";
import type { SearchResult } from "#contract";
import { ASK } from "#domain/knowledge";
import { linkTo, queryFor } from "#web/platform";
import {
  Badge,
  Button,
  Card,
  Disclosure,
  Form,
  Loaded,
  Note,
  Notice,
  Stack,
  TextField,
  Typed,
} from "#web/ui";
import styles from "./knowledge.module.css";
import { messages, SOURCE_NAMES } from "./messages.ts";
import { WordedAnswer } from "./worded-answer.tsx";

const words = messages.ask;

interface AskFormProps {
  /** Only this skill's documents. */
  skillId?: string;
  /** For admins: more results, each with its score. */
  showsScores?: boolean;
  autoFocus?: boolean;
}

function Passage({
  result,
  showsScores,
}: {
  result: SearchResult;
  showsScores: boolean;
}): ReactElement {
  return (
    <>
      <Stack gap={2}>
        {result.text.split("\n").map((line, position) => (
          <Typed key={position}>{line}</Typed>
        ))}
      </Stack>
      <div className={styles.credit}>
        <Link to={linkTo.document(result.documentId)}>{words.read(result.title)}</Link>
        <Note>{words.source(SOURCE_NAMES[result.source])}</Note>
        {showsScores && <Badge>{words.score(result.score)}</Badge>}
      </div>
    </>
  );
}

function Answers({
  query,
  skillId,
  showsScores = false,
}: AskFormProps & { query: string }): ReactElement {
  const body = { query, skillId, options: { limit: showsScores ? 8 : ASK.passages } };
  const search = useQuery({ ...queryFor("POST /rag/search-knowledge", { body }), gcTime: 0 });
  return (
    <Loaded query={search} loading={words.searching}>
      {({ results: [closest, ...others] }) =>
        closest ? (
          <Stack gap={3}>
            <WordedAnswer query={query} skillId={skillId} />
            <Card className={styles.answer}>
              <Badge tone="brand">{words.closest}</Badge>
              <strong>{closest.heading || closest.title}</strong>
              <Passage result={closest} showsScores={showsScores} />
            </Card>
            {others.length > 0 && <strong>{words.others}</strong>}
            {others.map((result, position) => (
              <Disclosure key={position} summary={result.heading || result.title}>
                <Passage result={result} showsScores={showsScores} />
              </Disclosure>
            ))}
          </Stack>
        ) : (
          <Notice pose="think" title={words.nothing} text={words.nothingText} />
        )
      }
    </Loaded>
  );
}

export function AskForm({ autoFocus, ...options }: AskFormProps): ReactElement {
  const [draft, setDraft] = useState("");
  // Counted, so that asking the same thing again searches again.
  const [asked, setAsked] = useState({ query: "", count: 0 });
  return (
    <Stack gap={2}>
      <Form
        className={styles.askRow}
        onSubmit={() => setAsked({ query: draft.trim(), count: asked.count + 1 })}
      >
        <TextField
          label={words.label}
          placeholder={words.placeholder}
          enterKeyHint="search"
          maxLength={ASK.questionLength}
          data-autofocus={autoFocus}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button type="submit" disabled={draft.trim() === ""}>
          {words.submit}
        </Button>
      </Form>
      <Note>{words.notAdvice}</Note>
      <div aria-live="polite">
        {asked.query && <Answers key={asked.count} query={asked.query} {...options} />}
      </div>
    </Stack>
  );
}
