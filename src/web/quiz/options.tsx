import { Check, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { AnswerFeedback, OpenQuestion } from "#contract";
import { cardForQuestion } from "#domain/cards";
import { LETTERS, type Letter } from "#domain/quiz";
import { MakeCardButton } from "#web/card-maker";
import { LearnMore, ProvenanceNote, ReportButton } from "#web/knowledge";
import { noteHelp } from "#web/platform";
import { Row } from "#web/ui";
import { Glossed, HardWords } from "#web/words";
import { messages } from "./messages.ts";
import styles from "./options.module.css";

interface OpenOptionsProps {
  question: OpenQuestion;
  chosen: Letter | undefined;
  isLocked: boolean;
  /** Off in an exam. Looking a word up counts as help. */
  explainsWords?: boolean;
  onChoose: (letter: Letter) => void;
}

export function OpenOptions({
  question,
  chosen,
  isLocked,
  explainsWords = true,
  onChoose,
}: OpenOptionsProps): ReactElement {
  return (
    <fieldset className={styles.options} disabled={isLocked}>
      <legend className={styles.stem}>
        {explainsWords ? (
          <Glossed onLookUp={noteHelp}>{question.question}</Glossed>
        ) : (
          question.question
        )}
      </legend>
      {LETTERS.map((letter) => (
        <label
          key={letter}
          className={styles.option}
          data-tone={letter === chosen ? "brand" : undefined}
        >
          <input
            type="radio"
            name={question.questionId}
            checked={letter === chosen}
            onChange={() => onChoose(letter)}
          />
          <span className={styles.letter}>{letter}</span> {question.options[letter]}
        </label>
      ))}
      {explainsWords && (
        <HardWords onLookUp={noteHelp}>{Object.values(question.options).join(". ")}</HardWords>
      )}
    </fieldset>
  );
}

interface MarkedOptionsProps extends Pick<
  AnswerFeedback,
  "correctAnswer" | "reasons" | "documentId" | "provenance"
> {
  question: OpenQuestion;
  chosen: Letter | null;
  /** More things to do about this question. */
  children?: ReactNode;
}

function markOf(isKey: boolean, isChosen: boolean): string | undefined {
  if (isKey) return isChosen ? messages.option.yoursCorrect : messages.option.correct;
  return isChosen ? messages.option.yoursWrong : undefined;
}

/** Every option with its reason, once the answer is final. */
export function MarkedOptions({
  question,
  chosen,
  correctAnswer,
  reasons,
  documentId,
  provenance,
  children,
}: MarkedOptionsProps): ReactElement {
  return (
    <div>
      <p className={styles.stem}>
        <Glossed>{question.question}</Glossed>
      </p>
      <ul className={styles.options}>
        {LETTERS.map((letter) => {
          const isKey = letter === correctAnswer;
          const mark = markOf(isKey, letter === chosen);
          return (
            <li key={letter} className={styles.option} data-tone={mark && (isKey ? "good" : "bad")}>
              <span className={styles.letter}>{letter}</span>
              <div className={styles.marked}>
                {mark && (
                  <strong>
                    {isKey ? <Check /> : <X />} {mark}
                  </strong>
                )}
                <span>
                  <Glossed>{question.options[letter]}</Glossed>
                </span>
                <p>
                  <Glossed>{reasons[letter]}</Glossed>
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      <Row key={question.questionId} gap={2} className={styles.more}>
        <LearnMore documentId={documentId} />
        {chosen !== correctAnswer && !question.wordToSay && (
          <MakeCardButton
            {...cardForQuestion({ ...question, reasons, correctAnswer })}
            documentId={documentId}
          />
        )}
        {children}
        <ReportButton kind="question" itemId={question.questionId} />
      </Row>
      <ProvenanceNote {...provenance} />
    </div>
  );
}
