import type { ReactElement } from "react";
import { PasswordField } from "#web/ui";
import { useAuthOptions } from "./api.ts";
import { messages } from "./messages.ts";
import { strengthOf } from "./signup-rules.ts";

interface Typed {
  password: string;
  confirm: string;
}

export const NO_PASSWORD: Typed = { password: "", confirm: "" };

export function newPasswordIn({ password, confirm }: Typed): string {
  if (password !== confirm) throw new Error(messages.signup.mismatch);
  return password;
}

interface NewPasswordFieldsProps {
  label?: string;
  typed: Typed;
  onChange: (typed: Typed) => void;
}

export function NewPasswordFields({
  label = messages.newPassword,
  typed: { password, confirm },
  onChange,
}: NewPasswordFieldsProps): ReactElement {
  const { minPasswordLength } = useAuthOptions();
  const hint =
    password.length < minPasswordLength
      ? messages.strength.empty(minPasswordLength)
      : messages.strength[strengthOf(password)];
  return (
    <>
      <PasswordField
        label={label}
        hint={hint}
        autoComplete="new-password"
        minLength={minPasswordLength}
        value={password}
        onChange={({ target }) => onChange({ password: target.value, confirm })}
      />
      <PasswordField
        label={messages.signup.confirm}
        autoComplete="new-password"
        value={confirm}
        onChange={({ target }) => onChange({ password, confirm: target.value })}
      />
    </>
  );
}
