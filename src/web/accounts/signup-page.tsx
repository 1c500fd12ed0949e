import { useState, type ComponentProps, type ReactElement } from "react";
import { api } from "#web/platform";
import { useSession } from "#web/session";
import { TextField } from "#web/ui";
import { useAuthOptions, useSignIn } from "./api.ts";
import { AuthForm } from "./auth-form.tsx";
import { messages } from "./messages.ts";
import { NewPasswordFields } from "./new-password.tsx";
import { signupFault, type SignupForm } from "./signup-rules.ts";

export function SignupPage(): ReactElement {
  const [form, setForm] = useState<SignupForm>({ name: "", email: "", password: "", confirm: "" });
  const { minPasswordLength } = useAuthOptions();
  const { name, email, password } = form;
  const signIn = useSignIn(async () => {
    const fault = signupFault(form, minPasswordLength);
    if (fault) throw new Error(fault);
    return api("POST /auth/register", {
      body: { name, email, password },
      fallback: messages.signup.failed,
    });
  });

  const bind = (field: keyof SignupForm): ComponentProps<"input"> => ({
    required: true,
    value: form[field],
    onChange: ({ target }) => setForm((current) => ({ ...current, [field]: target.value })),
  });

  return (
    <AuthForm kind="signup" signIn={signIn} reason={useSession().checkError ?? undefined}>
      <TextField label={messages.signup.name} autoComplete="name" {...bind("name")} />
      <TextField label={messages.email} type="email" autoComplete="email" {...bind("email")} />
      <NewPasswordFields
        label={messages.password}
        typed={form}
        onChange={(typed) => setForm({ ...form, ...typed })}
      />
    </AuthForm>
  );
}
