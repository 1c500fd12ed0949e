import { Menu, SunMoon, X } from "lucide-react";
import type { ReactElement } from "react";
import { Link, NavLink } from "react-router";
import type { User } from "#contract";
import { paths } from "#web/platform";
import { Avatar, useReturnHere, useSession } from "#web/session";
import { ButtonLink, IconButton, Scene, toggleTheme } from "#web/ui";
import { AskButton } from "./ask-button.tsx";
import styles from "./header.module.css";
import { messages } from "./messages.ts";
import { useOpenHere } from "./use-open-here.ts";

function linksFor(user: User | null): [path: string, label: string][] {
  if (!user) {
    return [
      [paths.hub, messages.skills],
      [paths.flashcards, messages.flashcards],
      [paths.study, messages.study],
      [paths.about, messages.about],
      [paths.login, messages.logIn],
    ];
  }
  return [
    [paths.home, messages.today],
    [paths.quiz, messages.quiz],
    [paths.flashcards, messages.flashcards],
    [paths.resources, messages.resources],
    [paths.about, messages.about],
    [paths.help, messages.help],
    [paths.settings, messages.settings],
    ...(user.isAdmin ? [[paths.admin, messages.admin] as [string, string]] : []),
  ];
}

export function Header(): ReactElement {
  const { user, isLoading } = useSession();
  const returnHere = useReturnHere();
  const [isOpen, setIsOpen] = useOpenHere();

  return (
    <header className={styles.header} onKeyDown={({ key }) => key === "Escape" && setIsOpen(false)}>
      <div className={styles.bar}>
        <Link to={user ? paths.home : paths.landing} className={styles.brand}>
          <Scene name="logo" />
          <span>{messages.brand}</span>
        </Link>
        <IconButton
          icon={isOpen ? X : Menu}
          label={messages.menu}
          aria-expanded={isOpen}
          aria-controls="main-menu"
          className={styles.menuButton}
          onClick={() => setIsOpen(!isOpen)}
        />
        <nav
          id="main-menu"
          aria-label={messages.mainMenu}
          className={styles.menu}
          data-open={isOpen}
        >
          {!isLoading &&
            linksFor(user).map(([path, label]) => (
              <NavLink key={path} to={path} state={path === paths.login ? returnHere : null}>
                {label}
              </NavLink>
            ))}
          <button type="button" onClick={toggleTheme} title={messages.theme}>
            <SunMoon />
            <span>{messages.theme}</span>
          </button>
        </nav>
        <AskButton />
        {user && (
          <Link to={paths.dashboard} aria-label={messages.profile} className={styles.profile}>
            <Avatar user={user} size={40} />
          </Link>
        )}
        {!user && !isLoading && (
          <ButtonLink to={paths.signup} state={returnHere} size="small">
            {messages.getStarted}
          </ButtonLink>
        )}
      </div>
    </header>
  );
}
