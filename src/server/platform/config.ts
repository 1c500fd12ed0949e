import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { SetupError } from "./errors.ts";
import { decodeText } from "./files.ts";

export const LLM_PROVIDERS = ["gemini", "anthropic", "openai-compatible"] as const;

export interface LanguageModelConfig {
  provider: (typeof LLM_PROVIDERS)[number];
  model: string;
  apiKey: string | undefined;
  /** Undefined for the provider's own address. */
  baseUrl: string | undefined;
  timeoutMs: number;
}

export interface GoogleConfig {
  clientId: string;
  clientSecret: string;
  issuer: string;
}

export interface MailConfig {
  url: string;
  from: string;
}

const LOG_LEVELS = ["error", "warn", "info"] as const;

export interface Config {
  port: number;
  host: string;
  /** The origin that learners type, where it is not simply the host and port. */
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  rateLimits: boolean;
  /** Addresses of proxies whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  minPasswordLength: number;
  /** Undefined turns meaning off, and search goes by words alone. */
  embeddingModel: string | undefined;
  modelHubUrl: string;
  modelDir: string;
  /** Off, the examiner goes by words alone. */
  examinerModel?: boolean;
  languageModel?: LanguageModelConfig | undefined;
  google?: GoogleConfig | undefined;
  mail?: MailConfig | undefined;
  logLevel?: (typeof LOG_LEVELS)[number];
}

type Environment = Record<string, string | undefined>;

const wholeNumber = (min: number, max: number): z.ZodCoercedNumber => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const webAddress = z.url({
  protocol: /^https?$/,
  error: "must be an http or https address",
  abort: true,
});

const settingsSchema = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: webAddress
    .refine((url) => new URL(url).pathname === "/", "must have no path")
    .optional(),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  RATE_LIMITS: z.stringbool({ error: "must be on or off" }).default(true),
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(",").map((address) => address.trim()))
    .pipe(
      z.array(
        z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must list addresses or ranges"),
      ),
    )
    .default([]),
  MIN_PASSWORD_LENGTH: wholeNumber(6, 64).default(6),
  EMBEDDING_MODEL: z
    .string()
    .regex(/^(off|\w[\w.-]*\/\w[\w.-]*)$/, "must be off, or a model's name such as owner/model")
    .default("Xenova/all-MiniLM-L6-v2"),
  HF_ENDPOINT: webAddress.default("https://huggingface.co"),
  MODEL_DIR: z.string().optional(),
  EXAMINER_MODEL: z.stringbool({ error: "must be on or off" }).default(true),
  LLM_PROVIDER: z.enum(LLM_PROVIDERS, `must be one of ${LLM_PROVIDERS.join(", ")}`).optional(),
  LLM_MODEL: z.string().optional(),
  LLM_API_KEY: z.string().optional(),
  LLM_BASE_URL: webAddress.optional(),
  LLM_TIMEOUT_SECONDS: wholeNumber(1, 30).default(8),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: webAddress.default("https://accounts.google.com"),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: "must start with smtp:// or smtps://" })
    .optional(),
  MAIL_FROM: z.string().includes("@", "must have an email address").optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("warn"),
});

const refuseSettings = (faults: string[]): SetupError =>
  new SetupError("Some settings are not valid:", faults);

type Settings = z.infer<typeof settingsSchema>;

/** A link or a redirect is never built from a request's Host header, so both need PUBLIC_URL. */
function pairIn(
  settings: Settings,
  names: [keyof Settings, keyof Settings],
  use: string,
): [string, string] | undefined {
  if (!names.some((name) => settings[name])) return undefined;
  const missing = [...names, "PUBLIC_URL" as const].filter((name) => !settings[name]);
  if (missing.length > 0)
    throw refuseSettings(missing.map((name) => `${name} must be set to use ${use}`));
  return [String(settings[names[0]]), String(settings[names[1]])];
}

function languageModelIn(settings: Settings): Config["languageModel"] {
  const { LLM_PROVIDER: provider, LLM_MODEL: model, LLM_API_KEY, LLM_BASE_URL } = settings;
  if (!(provider ?? model ?? LLM_API_KEY ?? LLM_BASE_URL)) return undefined;
  const access = provider === "openai-compatible" ? "LLM_BASE_URL" : "LLM_API_KEY";
  const missing = (["LLM_PROVIDER", "LLM_MODEL", access] as const).filter(
    (name) => !settings[name],
  );
  if (!provider || !model || missing.length > 0) {
    throw refuseSettings(missing.map((name) => `${name} must be set to use a language model`));
  }
  const timeoutMs = settings.LLM_TIMEOUT_SECONDS * 1000;
  return { provider, model, apiKey: LLM_API_KEY, baseUrl: LLM_BASE_URL, timeoutMs };
}

function userCacheFolder({ LOCALAPPDATA, XDG_CACHE_HOME }: Environment): string {
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return XDG_CACHE_HOME ?? LOCALAPPDATA ?? usual;
}

export function parseConfig(environment: Environment): Config {
  const given = Object.entries(environment)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
    throw refuseSettings(faults);
  }
  const settings = parsed.data;
  const google = pairIn(settings, ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"], "Google sign-in");
  const mail = pairIn(settings, ["SMTP_URL", "MAIL_FROM"], "mail");
  return {
    port: settings.PORT,
    host: settings.HOST,
    publicUrl: settings.PUBLIC_URL && new URL(settings.PUBLIC_URL).origin,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    rateLimits: settings.RATE_LIMITS,
    trustedProxies: settings.TRUST_PROXY,
    minPasswordLength: settings.MIN_PASSWORD_LENGTH,
    embeddingModel: settings.EMBEDDING_MODEL === "off" ? undefined : settings.EMBEDDING_MODEL,
    modelHubUrl: settings.HF_ENDPOINT.replace(/\/+$/, ""),
    modelDir: resolve(settings.MODEL_DIR ?? join(userCacheFolder(environment), "bedside")),
    examinerModel: settings.EXAMINER_MODEL,
    languageModel: languageModelIn(settings),
    google: google && {
      clientId: google[0],
      clientSecret: google[1],
      issuer: settings.GOOGLE_ISSUER,
    },
    mail: mail && { url: mail[0], from: mail[1] },
    logLevel: settings.LOG_LEVEL,
  };
}

function readEnvFile(file: string): Environment {
  // Node's parser silently drops the setting that follows a line of only spaces.
  const lines = decodeText(readFileSync(file))
    .split("\n")
    .map((line) => line.trim());
  return parseEnv(lines.join("\n"));
}

/** The real environment wins over the `.env` file. */
export function loadConfig(envFile = ".env", environment: Environment = process.env): Config {
  const fromFile = existsSync(envFile) ? readEnvFile(envFile) : {};
  return parseConfig({ ...fromFile, ...environment });
}

export function usesHttps({ publicUrl }: Config): boolean {
  return publicUrl?.startsWith("https:") ?? false;
}
