import { Suspense, useEffect, useRef, type ReactElement } from "react";
import { Outlet, ScrollRestoration, useLocation } from "react-router";
import { useOutboxDelivery } from "#web/outbox";
import { noteHelp, paths } from "#web/platform";
import { Loading } from "#web/ui";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { messages } from "./messages.ts";
import { OfflineNotice } from "./offline-notice.tsx";
import styles from "./shell.module.css";

const STUDY_MATERIAL = [paths.study, paths.resources, paths.flashcards];

export function Shell(): ReactElement {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useOutboxDelivery();

  useEffect(() => {
    if (STUDY_MATERIAL.some((path) => pathname.startsWith(path))) noteHelp();
  }, [pathname]);

  // A screen reader should start a new page at its content, not on the link that led there.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
      <a href="#content" className={styles.skipLink}>
        {messages.skipToContent}
      </a>
      <Header />
      <OfflineNotice />
      <main id="content" ref={main} tabIndex={-1} className={styles.main}>
        {/* Keyed by section, so that a tap shows the spinner at once while a page's code loads. */}
        <Suspense key={pathname.split("/")[1]} fallback={<Loading />}>
          <Outlet />
        </Suspense>
      </main>
      <Footer />
      {/* Every freshly loaded page has the key "default", and must not inherit another's place. */}
      <ScrollRestoration
        getKey={(at) => (at.key === "default" ? at.pathname + at.search : at.key)}
      />
    </>
  );
}
