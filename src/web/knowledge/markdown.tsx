import { Children, type ReactElement, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import { glossed } from "#web/words";
import styles from "./knowledge.module.css";

const withWords = (children: ReactNode): ReactNode =>
  Children.map(children, (child) => (typeof child === "string" ? glossed(child) : child));

// The page has its own top heading, and a picture from another site would be blocked anyway.
const COMPONENTS: Components = {
  h1: "h2",
  img: ({ alt }) => alt,
  p: ({ children }) => <p>{withWords(children)}</p>,
  li: ({ children }) => <li>{withWords(children)}</li>,
  strong: ({ children }) => <strong>{withWords(children)}</strong>,
};

/** HTML in the text is shown as text, and a link can only lead to a web address. */
export default function Markdown({ children }: { children: string }): ReactElement {
  return (
    <div className={styles.prose}>
      <ReactMarkdown components={COMPONENTS}>{children}</ReactMarkdown>
    </div>
  );
}
