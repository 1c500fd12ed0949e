import { Check, CircleHelp, HeartHandshake, Lightbulb, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Client } from "#contract";
import { Badge, ItemArt, Typed } from "#web/ui";
import { Glossed } from "#web/words";
import { messages } from "./messages.ts";
import styles from "./transcript.module.css";

const REMARKS = {
  question: { tone: "info", icon: CircleHelp },
  hint: { tone: "info", icon: Lightbulb },
  mistake: { tone: "warn", icon: TriangleAlert },
  "grave-mistake": { tone: "bad", icon: TriangleAlert },
  coaching: { tone: "warn", icon: HeartHandshake },
};

export function Mine({ text }: { text: string }): ReactElement {
  return (
    <div className={styles.mine}>
      <span className="sr-only">{messages.you}: </span>
      <Typed>{text}</Typed>
    </div>
  );
}

/** With no text, the client is still answering. */
export function Theirs({ client, text }: { client: Client; text?: string }): ReactElement {
  return (
    <div className={styles.theirs}>
      <ItemArt kind="patients" id={client.id} size={36} fallback="🙂" />
      <p className={text ? undefined : styles.typing}>
        <span className="sr-only">{text ? client.name : messages.typing(client.name)}: </span>
        {text ? <Glossed>{text}</Glossed> : "•••"}
      </p>
    </div>
  );
}

export function Credit({ name }: { name: string }): ReactElement {
  return (
    <Badge tone="good">
      <Check />
      <span className="sr-only">{messages.credited}</span> {name}
    </Badge>
  );
}

/** Words from the app, and not from the client. */
export function Remark(props: {
  kind: keyof typeof REMARKS;
  title: string;
  children: ReactNode;
}): ReactElement {
  const { tone, icon: Icon } = REMARKS[props.kind];
  return (
    <div className={styles.remark} data-tone={tone}>
      <Icon />
      <div>
        <strong>{props.title}</strong>{" "}
        {typeof props.children === "string" ? <Glossed>{props.children}</Glossed> : props.children}
      </div>
    </div>
  );
}
