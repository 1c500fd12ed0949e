import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";
import type { Reply } from "#contract";
import { termFinder, type Piece } from "#domain/glossary";
import { api } from "#web/platform";
import { SayButton } from "#web/speech";
import { Dialog, Row } from "#web/ui";
import { messages } from "./messages.ts";
import styles from "./words.module.css";

type Term = Reply<"GET /glossary">["terms"][number];

/** Until the glossary has come, or if it cannot, the text is simply plain. */
function usePieces(text: string): Piece<Term>[] {
  const { data: find } = useQuery({
    queryKey: ["glossary"],
    queryFn: async () => termFinder((await api("GET /glossary")).terms),
    staleTime: Infinity,
    gcTime: Infinity,
    retryOnMount: false,
  });
  return find?.(text) ?? [{ text }];
}

interface WordProps {
  term: Term;
  onLookUp?: (() => void) | undefined;
  children: string;
}

function Word({ term: { word, guide, meaning }, onLookUp, children }: WordProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  function open(): void {
    onLookUp?.();
    setIsOpen(true);
  }
  return (
    <>
      {/* Not a button element, which cannot break across lines as a phrase must. */}
      <span
        role="button"
        tabIndex={0}
        className={styles.word}
        aria-haspopup="dialog"
        title={messages.hint}
        onClick={open}
        onKeyDown={(event) => {
          if (!["Enter", " "].includes(event.key)) return;
          event.preventDefault();
          open();
        }}
      >
        {children}
      </span>
      {isOpen &&
        createPortal(
          <Dialog title={word} onClose={() => setIsOpen(false)}>
            <p>{meaning}</p>
            <Row>
              <SayButton text={word} aria-label={messages.hear(word, guide)}>
                {guide}
              </SayButton>
            </Row>
          </Dialog>,
          document.body,
        )}
    </>
  );
}

type GlossedProps = Omit<WordProps, "term">;

/** Text in which a tap on a hard word gives its plain meaning and its sound. */
export function Glossed({ children, onLookUp }: GlossedProps): ReactNode {
  return usePieces(children).map(({ text, term }) =>
    term ? (
      <Word key={term.word} term={term} onLookUp={onLookUp}>
        {text}
      </Word>
    ) : (
      text
    ),
  );
}

export const glossed = (text: string): ReactElement => <Glossed>{text}</Glossed>;

/** For text that is itself a control, such as an option: its hard words, in a line below. */
export function HardWords({ children, onLookUp }: GlossedProps): ReactElement | null {
  const found = usePieces(children).flatMap(({ text, term }) => (term ? { text, term } : []));
  if (found.length === 0) return null;
  return (
    <p className={styles.list}>
      {messages.hardWords}
      {found.map(({ text, term }) => (
        <Word key={term.word} term={term} onLookUp={onLookUp}>
          {text}
        </Word>
      ))}
    </p>
  );
}
