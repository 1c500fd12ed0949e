import { Suspense, type ReactElement } from "react";
import { Outlet } from "react-router";
import { Loading, Page } from "#web/ui";
import { messages } from "./messages.ts";
import styles from "./shell.module.css";

/** The part of the learner home that needs neither her sign-in nor the page's own code. */
export function HomeFrame(): ReactElement {
  return (
    <Page title={messages.home}>
      <h1 className={styles.homeTitle}>{messages.home}</h1>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </Page>
  );
}
