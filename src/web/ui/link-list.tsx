import { ChevronRight, ExternalLink } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import styles from "./choice-list.module.css";
import { Grid } from "./layout.tsx";
import { messages } from "./messages.ts";

export interface ListedLink {
  to: string;
  title: string;
  description: string;
  picture?: ReactNode;
  badge?: ReactNode;
}

/** Big links, as many abreast as fit. One to another site opens in a new tab, and says so. */
export function LinkList({ links }: { links: readonly ListedLink[] }): ReactElement {
  return (
    <Grid as="ul" gap={3}>
      {links.map(({ to, title, description, picture, badge }) => {
        const isOutside = !to.startsWith("/");
        return (
          <li key={to}>
            <Link
              to={to}
              className={styles.choice}
              {...(isOutside && { target: "_blank", rel: "noreferrer" })}
            >
              {picture}
              <span className={styles.words}>
                <span className={styles.title}>
                  {title} {badge}
                </span>
                <span className={styles.description}>{description}</span>
              </span>
              {isOutside ? (
                <ExternalLink role="img" aria-label={messages.newTab} />
              ) : (
                <ChevronRight />
              )}
            </Link>
          </li>
        );
      })}
    </Grid>
  );
}
