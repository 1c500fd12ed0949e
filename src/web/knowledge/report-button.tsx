import { useMutation } from "@tanstack/react-query";
import { Flag } from "lucide-react";
import { useState, type ReactElement } from "react";
import type { Sent } from "#contract";
import { api } from "#web/platform";
import { Banner, Button, Dialog, Failure, Form, TextArea } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.report;

export function ReportButton(item: Omit<Sent<"POST /reports">["body"], "message">): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const [message, setMessage] = useState("");
  const send = useMutation({
    mutationFn: () => api("POST /reports", { body: { ...item, message } }),
    onSuccess: () => setIsOpen(false),
  });
  if (send.isSuccess) return <Banner tone="good" title={words.sent} />;
  return (
    <>
      <Button variant="quiet" size="small" icon={Flag} onClick={() => setIsOpen(true)}>
        {words.open}
      </Button>
      {isOpen && (
        <Dialog title={words.open} onClose={() => setIsOpen(false)}>
          <Form onSubmit={send.mutate}>
            <TextArea
              label={words.label}
              hint={words.hint}
              required
              value={message}
              onChange={({ target }) => setMessage(target.value)}
            />
            <Failure of={send} />
            <Button type="submit" disabled={send.isPending}>
              {words.send}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
