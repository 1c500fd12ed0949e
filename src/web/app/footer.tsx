import type { ReactElement } from "react";
import { Link } from "react-router";
import { paths } from "#web/platform";
import styles from "./footer.module.css";
import { messages } from "./messages.ts";

export function Footer(): ReactElement {
  return (
    <footer className={styles.footer}>
      <div className={styles.inner}>
        <nav aria-label={messages.footerMenu}>
          <Link to={paths.contact}>{messages.contact}</Link>
          <Link to={paths.mission}>{messages.mission}</Link>
          <Link to={paths.resources}>{messages.resources}</Link>
          <Link to={paths.help}>{messages.help}</Link>
          <Link to={paths.privacy}>{messages.privacy}</Link>
          <Link to={paths.signup}>{messages.signUp}</Link>
          <Link to={paths.login}>{messages.logIn}</Link>
        </nav>
        <p>{messages.disclaimer}</p>
      </div>
    </footer>
  );
}
