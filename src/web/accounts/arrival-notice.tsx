import { useEffect, useState, type ReactElement } from "react";
import { useLocation, useNavigate } from "react-router";
import type { ArrivalState } from "#web/session";
import { Banner, ErrorBanner } from "#web/ui";
import { messages } from "./messages.ts";

function noticeFor(
  state: ArrivalState | null,
  google: string | null,
): ArrivalState & { error?: string } {
  if (google === null) return state ?? {};
  if (google === "linked") return { success: messages.security.linked };
  if (google === "email_exists_or_google_id_exists") return { error: messages.security.taken };
  return { error: messages.googleErrors.get(google) ?? messages.unknownGoogleError };
}

/** What came of a trip to Google, or of a reset. It shows once, and is taken out of the history. */
export function ArrivalNotice(): ReactElement | null {
  const location = useLocation();
  const navigate = useNavigate();
  const [notice, setNotice] = useState(() =>
    noticeFor(
      location.state as ArrivalState | null,
      new URLSearchParams(location.search).get("google"),
    ),
  );
  const [arrival] = useState(location);
  const hasNotice = Boolean(notice.success ?? notice.error);
  useEffect(() => {
    if (hasNotice && location === arrival) void navigate(arrival.pathname, { replace: true });
  }, [hasNotice, location, arrival, navigate]);

  const dismiss = (): void => setNotice({});
  if (notice.error) return <ErrorBanner onDismiss={dismiss}>{notice.error}</ErrorBanner>;
  if (!notice.success) return null;
  return (
    <Banner tone="good" title={messages.success} onDismiss={dismiss}>
      {notice.success}
    </Banner>
  );
}
