import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../testing/database.ts";
import { loadConfig, parseConfig } from "./config.ts";

test.each([
  [{ GOOGLE_CLIENT_ID: "a", PUBLIC_URL: "https://a.example" }, "GOOGLE_CLIENT_SECRET must be set"],
  [
    { SMTP_URL: "smtp://a.example", MAIL_FROM: "a@a.example" },
    "PUBLIC_URL must be set to use mail",
  ],
  [{ SMTP_URL: "mail.example" }, "SMTP_URL must start with smtp://"],
])("%j is not enough: %s", (settings, message) => {
  expect(() => parseConfig(settings)).toThrow(message);
});

test("no setting is needed, and a blank one is as good as none", () => {
  expect(parseConfig({ PORT: " ", DATABASE_URL: "" })).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    databaseUrl: undefined,
    rateLimits: true,
    minPasswordLength: 6,
  });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["PUBLIC_URL", "bedside.example"],
  ["PUBLIC_URL", "https://bedside.example/app"],
  ["DATABASE_URL", "mysql://localhost"],
  ["RATE_LIMITS", "sometimes"],
  ["TRUST_PROXY", "everyone"],
  ["MIN_PASSWORD_LENGTH", "3"],
  ["EXAMINER_MODEL", "big"],
  ["LLM_PROVIDER", "gpt"],
  ["LLM_BASE_URL", "localhost:11434"],
  ["LLM_TIMEOUT_SECONDS", "90"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(`${name} must`);
});

test.each([
  [{ LLM_MODEL: "small", LLM_API_KEY: "key" }, "LLM_PROVIDER"],
  [{ LLM_PROVIDER: "gemini", LLM_API_KEY: "key" }, "LLM_MODEL"],
  [{ LLM_PROVIDER: "anthropic", LLM_MODEL: "small" }, "LLM_API_KEY"],
  [{ LLM_PROVIDER: "openai-compatible", LLM_MODEL: "small" }, "LLM_BASE_URL"],
])("a language model that is half set up, %j, asks for %s", (settings, missing) => {
  expect(() => parseConfig(settings)).toThrow(`${missing} must be set`);
});

const ENV_FILE = "PORT=4000\n# A comment\nDATA_DIR=/srv/école\nHOST=0.0.0.0\n";

test.each([
  ["UTF-8", ENV_FILE],
  ["a byte-order mark and Windows line ends", `\ufeff${ENV_FILE.replaceAll("\n", "\r\n")}`],
  ["stray spaces", ENV_FILE.replaceAll("\n", " \n   \n")],
  ["UTF-16", Buffer.from(`\ufeff${ENV_FILE}`, "utf16le")],
  ["Windows-1252", Buffer.from(ENV_FILE, "latin1")],
])("a .env file saved with %s is read, and the environment wins over it", (_name, bytes) => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, ".env");
  writeFileSync(file, bytes);
  expect(loadConfig(file, { HOST: "::1" })).toMatchObject({
    port: 4000,
    dataDir: expect.stringMatching(/école$/),
    host: "::1",
  });
});
