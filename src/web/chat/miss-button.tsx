import { Flag } from "lucide-react";
import { useState, type ReactElement } from "react";
import type { Chat } from "#contract";
import type { Step } from "#domain/catalogue";
import { CHAT_LIMITS } from "#domain/chat";
import { Banner, Button, Dialog, Failure, Form, Note, TextArea } from "#web/ui";
import { useReportMiss } from "./api.ts";
import styles from "./chat.module.css";
import { messages } from "./messages.ts";

const words = messages.miss;

interface MissButtonProps {
  chat: Chat;
  /** Named only in the debrief, because during a chat the steps may be hidden. */
  step?: Step & { quote?: string };
}

export function MissButton({ chat, step }: MissButtonProps): ReactElement {
  const { sessionId, turns } = chat;
  const quoted = turns.findLast(
    ({ studentMessage }) => step?.quote && studentMessage.includes(step.quote),
  );
  const [isOpen, setIsOpen] = useState(false);
  const [messageId, setMessageId] = useState((step ? quoted : turns.at(-1))?.messageId ?? "");
  const [note, setNote] = useState("");
  const report = useReportMiss();

  if (report.isSuccess)
    return (
      <Banner tone="good" title={words.sent}>
        {words.sentText}
      </Banner>
    );
  return (
    <div className={styles.miss}>
      <Button variant="quiet" size="small" icon={Flag} onClick={() => setIsOpen(true)}>
        {words.open}
      </Button>
      {isOpen && (
        <Dialog title={words.open} onClose={() => setIsOpen(false)}>
          <Form onSubmit={() => report.mutate({ sessionId, messageId, stepId: step?.id, note })}>
            <fieldset className={styles.sent}>
              <legend>{step ? words.whereStep(step.name) : words.where}</legend>
              <div>
                {turns.toReversed().map((turn) => (
                  <label key={turn.messageId}>
                    <input
                      type="radio"
                      name="message"
                      checked={turn.messageId === messageId}
                      onChange={() => setMessageId(turn.messageId)}
                    />
                    {turn.studentMessage}
                  </label>
                ))}
              </div>
            </fieldset>
            <TextArea
              label={words.note}
              rows={2}
              maxLength={CHAT_LIMITS.noteLength}
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
            <Note>{words.whoReads}</Note>
            <Failure of={report} />
            <Button type="submit" disabled={messageId === "" || report.isPending}>
              {words.send}
            </Button>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
