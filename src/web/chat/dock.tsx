import { useState, type ReactElement } from "react";
import type { Chat } from "#contract";
import type { Skill } from "#domain/catalogue";
import { givesHints } from "#domain/chat";
import { stored, useIsOffline, useOpened, useWithoutHelp } from "#web/platform";
import { Banner, Button, ErrorBanner } from "#web/ui";
import { useHint, type SendMessage } from "./api.ts";
import styles from "./chat.module.css";
import { Composer } from "./composer.tsx";
import { messages } from "./messages.ts";
import { Toolbar } from "./toolbar.tsx";
import { useSpeech } from "./use-speech.ts";

interface DockProps {
  skill: Skill;
  chat: Chat;
  send: SendMessage;
  onComplete: () => void;
}

/** What stays at the foot of the screen: notices, the message box and the buttons. */
export function Dock({ skill, chat, send, onComplete }: DockProps): ReactElement {
  const [draft] = useState(() => stored("tab", `draft.${chat.sessionId}`, ""));
  const speech = useSpeech(draft);
  const hint = useHint(chat.sessionId);
  const [dismissedTurnId, setDismissedTurnId] = useState<string>();
  useOpened(chat.sessionId);
  useWithoutHelp(!givesHints(chat.evaluationMode));
  const latest = chat.turns.at(-1);
  const isAllDone = latest?.completedObjectives.length === skill.objectives.length;
  const isOffTopic =
    latest && !latest.relevanceCheck.isRelevant && latest.messageId !== dismissedTurnId;

  return (
    <div className={styles.dock}>
      {isOffTopic && (
        <Banner
          tone="warn"
          title={messages.offTopic}
          action={
            <Button
              variant="secondary"
              size="small"
              onClick={() => setDismissedTurnId(latest.messageId)}
            >
              {messages.gotIt}
            </Button>
          }
        >
          {latest.relevanceCheck.redirection}
        </Banner>
      )}
      {useIsOffline() && <Banner tone="warn" title={messages.offline} />}
      {isAllDone && <Banner tone="good" title={messages.allDone} />}
      {hint.isError && <ErrorBanner onDismiss={hint.reset}>{hint.error.message}</ErrorBanner>}
      {speech.error && (
        <Banner tone="bad" onDismiss={speech.dismissError}>
          {speech.error}
        </Banner>
      )}
      <Composer saved={draft} send={send} speech={speech} />
      <Toolbar
        speech={speech}
        latestReply={latest?.patientResponse ?? chat.patientInitialResponse}
        onHint={givesHints(chat.evaluationMode) && !isAllDone ? () => hint.mutate() : undefined}
      >
        <Button
          variant={isAllDone ? "primary" : "quiet"}
          size="small"
          disabled={!latest || send.isPending}
          onClick={onComplete}
        >
          {messages.complete}
        </Button>
      </Toolbar>
    </div>
  );
}
