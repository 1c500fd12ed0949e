import { existsSync, readdirSync, statfsSync, statSync } from "node:fs";
import { join } from "node:path";
import { connectGoogle, GOOGLE_RETURN_PATH } from "#server/accounts";
import { loadContent } from "#server/content";
import {
  connectMailer,
  DAY,
  isForThisMachine,
  ONLY_THIS_MACHINE,
  messageOf,
  openDatabase,
  PACKAGE_ROOT,
  schemaOf,
  sqliteFileOf,
  usesHttps,
  using,
  type Config,
  type Database,
} from "#server/platform";
import { backupFolderOf } from "./backup.ts";
import { damageIn, withDraft } from "./files.ts";

export interface Finding {
  level: "ok" | "warn" | "fail";
  subject: string;
  text: string;
}

type Result = [Finding["level"], string];
type Check = (config: Config) => Result | Promise<Result>;

const LOW_DISK_MB = 500;
const STALE_BACKUP_DAYS = 7;

async function adminResult(db: Database, version: string): Promise<Result> {
  const admin = await db
    .selectFrom("users")
    .select("id")
    .where("role", "=", "admin")
    .executeTakeFirst();
  return admin
    ? ["ok", `Sound, at ${version}.`]
    : ["warn", "Sound, but it has no admin. Run: bedside admin grant EMAIL"];
}

const database: Check = (config) => {
  if (!config.databaseUrl && !existsSync(sqliteFileOf(config)))
    return ["warn", `There is no ${sqliteFileOf(config)} yet. The first start makes it.`];
  return using(openDatabase(config), async (db): Promise<Result> => {
    const { version, pending } = await schemaOf(db);
    const damage = config.databaseUrl ? [] : await damageIn(db);
    if (damage.length > 0) return ["fail", `Damaged: ${damage.join("; ")}. Restore a backup.`];
    if (!version) return ["warn", "Empty. The first start fills it."];
    return pending.length > 0
      ? ["warn", `The next start will back it up, then apply ${pending.join(", ")}.`]
      : adminResult(db, version);
  });
};

const disk: Check = async (config) => {
  if (!existsSync(config.dataDir)) return ["warn", `${config.dataDir} does not exist yet.`];
  await withDraft(join(config.dataDir, "doctor"), () => Promise.resolve());
  const { bavail, bsize } = statfsSync(config.dataDir);
  const free = Math.floor((bavail * bsize) / 1e6);
  if (free === 0) return ["fail", `The disk of ${config.dataDir} is full.`];
  return [
    free < LOW_DISK_MB ? "warn" : "ok",
    `${config.dataDir} can be written, and has ${free.toLocaleString("en-US")} MB free.`,
  ];
};

const backups: Check = (config) => {
  const folder = backupFolderOf(config);
  const names = existsSync(folder)
    ? readdirSync(folder).filter(
        (name) => name.endsWith(".sqlite") && !name.includes("before-restore"),
      )
    : [];
  if (names.length === 0) return ["warn", `There is none in ${folder}. Run: bedside backup`];
  const days = Math.floor(
    (Date.now() - Math.max(...names.map((name) => statSync(join(folder, name)).mtimeMs))) / DAY,
  );
  return [
    days > STALE_BACKUP_DAYS ? "warn" : "ok",
    `The latest in ${folder} is ${days < 1 ? "less than a day" : `${days} days`} old.`,
  ];
};

const app: Check = () => {
  const { catalogue, bank, documents } = loadContent();
  if (!existsSync(join(PACKAGE_ROOT, "dist/web/index.html")))
    return ["fail", "The pages are not built. Run: npm run build"];
  return [
    "ok",
    `${catalogue.skills.size} skills, ${bank.questions.length} questions and ${documents.length} documents, on Node.js ${process.versions.node}.`,
  ];
};

const address: Check = (config) => {
  if (!config.rateLimits)
    return ["warn", "RATE_LIMITS is off, so passwords can be guessed without limit."];
  if (usesHttps(config) && config.trustedProxies.length === 0)
    return ["warn", "TRUST_PROXY is not set, so all guests share the proxy's limits."];
  if (isForThisMachine(config)) return ["ok", ONLY_THIS_MACHINE];
  return usesHttps(config)
    ? ["ok", `Served at ${config.publicUrl ?? ""}.`]
    : ["warn", "PUBLIC_URL is not https, so passwords cross the network in the clear."];
};

const searchModel: Check = ({ embeddingModel, modelDir }) => {
  if (!embeddingModel) return ["ok", "Off. Search goes by words alone."];
  return existsSync(join(modelDir, embeddingModel))
    ? ["ok", `${embeddingModel} is in ${modelDir}.`]
    : ["warn", "Not downloaded yet. Until it is, search goes by words alone."];
};

const mail: Check = async (config) => {
  if (!config.mail)
    return ["ok", "Off. For a forgotten password, run: bedside reset-password EMAIL"];
  await (await connectMailer(config.mail)).verify();
  return ["ok", "The mail server took the log-in."];
};

const google: Check = async ({ google: settings, publicUrl = "" }) => {
  if (!settings) return ["ok", "Off."];
  await (await connectGoogle(settings, publicUrl)).begin();
  return [
    "ok",
    `Reached. The client must allow the redirect address ${publicUrl}${GOOGLE_RETURN_PATH}`,
  ];
};

const CHECKS = {
  App: app,
  Database: database,
  Disk: disk,
  Backups: backups,
  Address: address,
  "Search model": searchModel,
  Mail: mail,
  Google: google,
};

/** It changes nothing, and one failed check does not stop the others. */
export async function examine(config: Config): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [subject, check] of Object.entries(CHECKS)) {
    try {
      const [level, text] = await check(config);
      findings.push({ level, subject, text });
    } catch (error) {
      findings.push({ level: "fail", subject, text: messageOf(error) });
    }
  }
  return findings;
}
