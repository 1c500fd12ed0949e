import { Eye, EyeOff } from "lucide-react";
import { useId, useState, type ComponentProps, type ReactElement, type ReactNode } from "react";
import { IconButton } from "./button.tsx";
import styles from "./field.module.css";
import { messages } from "./messages.ts";

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** Takes the place of the hint. */
  error?: string | undefined;
}

interface FieldProps extends Labelled {
  className?: string;
  children: (control: {
    id: string;
    "aria-describedby": string;
    "aria-invalid": boolean;
  }) => ReactNode;
}

function Field({
  label,
  hint,
  error,
  className = styles.field,
  children,
}: FieldProps): ReactElement {
  const id = useId();
  const hintId = useId();
  return (
    <div className={className}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hintId, "aria-invalid": Boolean(error) })}
      <p id={hintId} className={error ? styles.error : styles.hint}>
        {error ?? hint}
      </p>
    </div>
  );
}

export function TextField({
  label,
  hint,
  error,
  ...rest
}: Labelled & ComponentProps<"input">): ReactElement {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input className={styles.control} {...control} {...rest} />}
    </Field>
  );
}

export function PasswordField({
  label,
  hint,
  error,
  ...rest
}: Labelled & ComponentProps<"input">): ReactElement {
  const [isShown, setIsShown] = useState(false);
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className={styles.password}>
          <input
            className={styles.control}
            type={isShown ? "text" : "password"}
            autoCapitalize="none"
            spellCheck={false}
            required
            {...control}
            {...rest}
          />
          <IconButton
            icon={isShown ? EyeOff : Eye}
            label={messages.showTyping}
            aria-pressed={isShown}
            onClick={() => setIsShown(!isShown)}
          />
        </div>
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  ...rest
}: Labelled & ComponentProps<"textarea">): ReactElement {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <textarea className={styles.control} rows={4} {...control} {...rest} />}
    </Field>
  );
}

interface SelectProps<Value> extends Labelled {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { label, hint, error, value, options, onChange } = props;
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <select
          className={styles.control}
          {...control}
          value={value}
          onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SwitchProps extends Labelled {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps): ReactElement {
  return (
    <Field label={label} hint={hint} className={styles.switchField}>
      {(control) => (
        <input
          type="checkbox"
          role="switch"
          className={styles.switch}
          {...control}
          checked={checked}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
    </Field>
  );
}

interface SliderProps {
  label: string;
  value: number;
  valueText: string;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Slider({ label, valueText, onChange, ...range }: SliderProps): ReactElement {
  return (
    <Field label={label} hint={valueText} className={styles.sliderField}>
      {(control) => (
        <input
          type="range"
          {...control}
          {...range}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
    </Field>
  );
}
