import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, expect } from "vitest";

/** A real SMTP server on loopback, which wants a log-in and keeps what it is sent. */
export function useMailServer() {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ password }, _session, done) =>
      password === "p@ss" ? done(null, { user: "bedside" }) : done(new Error("Wrong log-in")),
    onData: (stream, _session, done) =>
      simpleParser(stream).then((mail) => (received.push(mail), done()), done),
  });
  const sentTo = (email) => received.filter(({ to }) => to.text === email);
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => new Promise((resolve) => server.close(resolve)));
  return {
    sentTo,
    settings: () => ({
      SMTP_URL: `smtp://bedside:p%40ss@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: "Bedside <bedside@example.com>",
    }),
    /** Waits for her `count`th mail, and gives the link in it. */
    async linkTo(email, count = 1) {
      await expect
        .poll(() => sentTo(email).length, { timeout: 15_000 })
        .toBeGreaterThanOrEqual(count);
      return new URL(sentTo(email)[count - 1].text.match(/http\S+/)[0]);
    },
  };
}
