import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { api } from "#web/platform";
import { useSession } from "#web/session";
import { Banner, Button, Failure, Form, Row, TextArea, TextField } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.contact;

export function ContactForm(): ReactElement {
  const { user } = useSession();
  const [typedEmail, setEmail] = useState<string>();
  const [message, setMessage] = useState("");
  const email = typedEmail ?? user?.email ?? "";
  const send = useMutation({
    mutationFn: () => api("POST /contact", { body: { email, message } }),
    onSuccess: () => setMessage(""),
  });

  return (
    <Form onSubmit={() => send.mutate()}>
      <TextField
        label={words.email}
        placeholder={words.email}
        type="email"
        autoComplete="email"
        required
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <TextArea
        label={words.message}
        placeholder={words.messagePlaceholder}
        hint={words.privacy}
        required
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
      <Failure of={send} />
      {send.isSuccess && <Banner tone="good" title={words.sent} />}
      <Row>
        <Button type="submit" disabled={send.isPending}>
          {send.isPending ? words.sending : words.send}
        </Button>
      </Row>
    </Form>
  );
}
