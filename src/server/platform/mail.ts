import { isLoopback } from "./addresses.ts";
import type { MailConfig } from "./config.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
  /** Connects and logs in, and sends nothing. */
  verify(): Promise<void>;
}

const TIMEOUT_MS = 15_000;

export async function connectMailer({ url, from }: MailConfig): Promise<Mailer> {
  const { createTransport } = await import("nodemailer");
  const address = new URL(url);
  // A reset link must not cross a network in the clear, unless the address itself allows it.
  const usual = {
    requireTLS: !isLoopback(url),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  for (const [name, value] of Object.entries(usual))
    if (!address.searchParams.has(name)) address.searchParams.set(name, String(value));
  const transport = createTransport(address.href);
  return {
    async send(mail) {
      await transport.sendMail({ ...mail, from });
    },
    async verify() {
      await transport.verify();
    },
  };
}
