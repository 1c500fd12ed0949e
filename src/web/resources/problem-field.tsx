import { useId, type ReactElement } from "react";
import { markAnswer, type Problem } from "#domain/worksheets";
import { Card, TextField } from "#web/ui";
import { messages } from "./messages.ts";
import styles from "./resources.module.css";

const words = messages.worksheets;
const TONES = { right: "good", wrong: "bad", blank: "neutral" };

interface ProblemFieldProps {
  number: number;
  problem: Problem;
  written: string;
  isChecked: boolean;
  onChange: (written: string) => void;
}

export function ProblemField({
  number,
  problem,
  written,
  isChecked,
  onChange,
}: ProblemFieldProps): ReactElement {
  const { prompt, options, unit, answer, working } = problem;
  const name = useId();
  const mark = markAnswer(problem, written);
  return (
    <Card as="li" className={styles.problem}>
      <fieldset disabled={isChecked}>
        <legend>{words.numbered(number, prompt)}</legend>
        {options.map((option) => (
          <label key={option} className={styles.option}>
            <input
              type="radio"
              name={name}
              checked={option === written}
              onChange={() => onChange(option)}
            />
            {option}
          </label>
        ))}
        {options.length === 0 && (
          <TextField
            label={words.unit(unit)}
            inputMode="numeric"
            autoComplete="off"
            value={written}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </fieldset>
      {isChecked && (
        <p className={styles.key} data-tone={TONES[mark]}>
          <strong>
            {words.marks[mark]} {words.key(answer, unit)}
          </strong>{" "}
          {working}
        </p>
      )}
    </Card>
  );
}
