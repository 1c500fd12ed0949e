import type { UseMutationResult } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import type { Review } from "#contract";
import { formatDate } from "#web/platform";
import { Banner, Button, Card, Failure, Form, Grid, Note, Row, TextField } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.review;

export type Signature = Omit<Review, "signedAt">;

interface SignOffProps {
  review: Review | null;
  /** Null withdraws the sign-off. */
  sign: UseMutationResult<unknown, Error, Signature | null>;
  hasUnsavedChanges: boolean;
}

export function SignOff({ review, sign, hasUnsavedChanges }: SignOffProps): ReactElement {
  const [reviewer, setReviewer] = useState("");
  const [credential, setCredential] = useState("");
  const withdraw = (
    <Button
      variant="secondary"
      size="small"
      disabled={sign.isPending}
      onClick={() => sign.mutate(null)}
    >
      {words.withdraw}
    </Button>
  );

  return (
    <Card as="section">
      <div>
        <h3>{words.title}</h3>
        <Note>{words.intro}</Note>
      </div>
      <Failure of={sign} />
      {review ? (
        <Banner tone="good" action={withdraw}>
          {words.signed(review.reviewer, review.credential, formatDate(review.signedAt))}
        </Banner>
      ) : (
        <Form onSubmit={() => sign.mutate({ reviewer, credential })}>
          <Grid>
            <TextField
              label={words.reviewer}
              required
              value={reviewer}
              onChange={({ target }) => setReviewer(target.value)}
            />
            <TextField
              label={words.credential}
              hint={words.credentialHint}
              required
              value={credential}
              onChange={({ target }) => setCredential(target.value)}
            />
          </Grid>
          <Row>
            <Button type="submit" variant="soft" disabled={hasUnsavedChanges || sign.isPending}>
              {words.sign}
            </Button>
            {hasUnsavedChanges && <Note>{words.saveFirst}</Note>}
          </Row>
        </Form>
      )}
    </Card>
  );
}
