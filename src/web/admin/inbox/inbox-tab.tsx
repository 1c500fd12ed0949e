import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { queryFor } from "#web/platform";
import { Loading, Segmented } from "#web/ui";
import { messages } from "../messages.ts";
import { ContactMessages } from "./contact-messages.tsx";
import { Feedback } from "./feedback.tsx";
import { Reports } from "./reports.tsx";

const TRAYS = { reports: Reports, feedback: Feedback, messages: ContactMessages };
type TrayName = keyof typeof TRAYS;

export function InboxTab(): ReactElement {
  const reports = useQuery(queryFor("GET /admin/reports", { query: { status: "open", page: 1 } }));
  const received = useQuery(queryFor("GET /admin/messages", { query: { page: 1 } }));
  // Feedback waits for no answer, so it has no count.
  const waiting = {
    reports: reports.data?.pagination.total ?? 0,
    feedback: 0,
    messages: received.data?.pagination.total ?? 0,
  };
  const [tray, setTray] = useState<TrayName>();
  if (!tray) {
    if (!reports.isPending && !received.isPending)
      setTray(waiting.reports === 0 && waiting.messages > 0 ? "messages" : "reports");
    return <Loading />;
  }
  const options = (["reports", "feedback", "messages"] as const).map((value) => ({
    value,
    label: messages.counted(messages.trays[value], waiting[value]),
  }));
  const Tray = TRAYS[tray];
  return (
    <>
      <Segmented label={messages.tabs.inbox} value={tray} options={options} onChange={setTray} />
      <Tray />
    </>
  );
}
