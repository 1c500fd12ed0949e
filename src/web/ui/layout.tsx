import clsx from "clsx";
import type { HTMLAttributes, ReactElement, ReactNode } from "react";
import styles from "./layout.module.css";
import { messages } from "./messages.ts";

type Gap = 1 | 2 | 3 | 4 | 5 | 6;

interface BoxProps extends HTMLAttributes<HTMLElement> {
  as?: "div" | "section" | "ul" | "ol" | "li";
  gap?: Gap;
}

function Box({ as: Tag = "div", gap, ...rest }: BoxProps): ReactElement {
  return <Tag style={gap && { gap: `var(--space-${gap})` }} {...rest} />;
}

export function Stack({ className, ...rest }: BoxProps): ReactElement {
  return <Box className={clsx(styles.stack, className)} {...rest} />;
}

/** Side by side, wrapping when there is no room. `spread` pushes the ends apart. */
export function Row({ spread, className, ...rest }: BoxProps & { spread?: boolean }): ReactElement {
  return <Box className={clsx(styles.row, spread && styles.spread, className)} {...rest} />;
}

/** As many equal columns as fit: one on a phone. With `isFilled`, a few children share the whole row. */
export function Grid({
  isFilled,
  className,
  ...rest
}: BoxProps & { isFilled?: boolean }): ReactElement {
  return <Box className={clsx(styles.grid, isFilled && styles.filled, className)} {...rest} />;
}

/** Buttons that share the width, and stack when it runs out. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.actions}>{children}</div>;
}

/** A picture with words beside it, and perhaps something at the far end. */
export function Media(props: {
  picture: ReactNode;
  end?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.media}>
      {props.picture}
      <div className={styles.mediaBody}>{props.children}</div>
      {props.end}
    </div>
  );
}

export function Note({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.note}>{children}</p>;
}

/** Text that a person typed, with its line breaks kept. */
export function Typed({ children }: { children: string }): ReactElement {
  return <p className={styles.typed}>{children}</p>;
}

export function Bullets({ items }: { items: readonly ReactNode[] }): ReactElement {
  return (
    <ul className={styles.bullets}>
      {items.map((item, position) => (
        <li key={position}>{item}</li>
      ))}
    </ul>
  );
}

export function PageHeading({ title, intro }: { title: string; intro?: string }): ReactElement {
  return (
    <Stack gap={2}>
      <h1>{title}</h1>
      {intro && <p className={styles.intro}>{intro}</p>}
    </Stack>
  );
}

interface PageProps {
  /** For the browser's tab. */
  title: string;
  width?: "form" | "reading" | "wide";
  children: ReactNode;
}

export function Page({ title, width = "wide", children }: PageProps): ReactElement {
  return (
    <div className={clsx(styles.page, styles[width])}>
      <title>{messages.pageTitle(title)}</title>
      {children}
    </div>
  );
}
