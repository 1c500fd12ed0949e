import { WifiOff } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import { Link } from "react-router";
import { paths, savedState, useIsOffline, useStored } from "#web/platform";
import { useSession } from "#web/session";
import { messages } from "./messages.ts";
import styles from "./shell.module.css";

/** Says when there is no connection. While there is one, it keeps what she has saved up to date. */
export function OfflineNotice(): ReactElement {
  const { user } = useSession();
  const isOffline = useIsOffline();
  const isSaved = useStored(savedState) !== null;
  useEffect(() => {
    if (user && isSaved && !isOffline)
      import("#web/offline").then(({ keepSavedFresh }) => keepSavedFresh(user)).catch(console.warn);
  }, [user, isSaved, isOffline]);

  return (
    <div aria-live="polite">
      {isOffline && (
        <aside className={styles.offline} aria-label={messages.offline.label}>
          <WifiOff /> {messages.offline.notice}{" "}
          {isSaved && <Link to={paths.offline}>{messages.offline.works}</Link>}
        </aside>
      )}
    </div>
  );
}
