import { randomUUID } from "node:crypto";
import type { Received, Reply, SiteSettings } from "#contract";
import {
  HOUR,
  isoTime,
  pageOf,
  Refusal,
  type Clock,
  type Database,
  type PageQuery,
  type Throttle,
} from "#server/platform";

interface Sender {
  userId: string | null;
  address: string;
}

export interface Site {
  settings(): Promise<SiteSettings>;
  saveSettings(settings: SiteSettings): Promise<SiteSettings>;
  receive(message: Received<"POST /contact">["body"], sender: Sender): Promise<void>;
  messages(page: PageQuery): Promise<Reply<"GET /admin/messages">>;
  deleteMessage(id: string): Promise<void>;
}

const ABOUT = "about";
const NOT_SET: SiteSettings = { version: 0, team: "", bios: [] };
const MESSAGE_LIMIT = { what: "messages", max: 10, windowMs: HOUR };

export function createSite(deps: { db: Database; clock: Clock; throttle: Throttle }): Site {
  const { db, clock, throttle } = deps;
  return {
    async settings() {
      const query = db.selectFrom("siteSettings").select("value").where("key", "=", ABOUT);
      const row = await query.executeTakeFirst();
      return row ? (JSON.parse(row.value) as SiteSettings) : NOT_SET;
    },

    saveSettings: (settings) =>
      db.transaction().execute(async (trx) => {
        // The upsert locks the row, so two admins who save at once take turns.
        const { value } = await trx
          .insertInto("siteSettings")
          .values({ key: ABOUT, value: JSON.stringify(NOT_SET) })
          .onConflict((conflict) => conflict.column("key").doUpdateSet({ key: ABOUT }))
          .returning("value")
          .executeTakeFirstOrThrow();
        if ((JSON.parse(value) as SiteSettings).version !== settings.version) {
          const message =
            "Another admin changed these settings. Copy your text, then discard your changes to see theirs.";
          throw new Refusal("conflict", message, { field: "version" });
        }
        const saved = { ...settings, version: settings.version + 1 };
        await trx
          .updateTable("siteSettings")
          .set({ value: JSON.stringify(saved) })
          .where("key", "=", ABOUT)
          .execute();
        return saved;
      }),

    async receive(message, { userId, address }) {
      await throttle.spend({ ...MESSAGE_LIMIT, key: userId ?? address });
      const row = { ...message, id: randomUUID(), userId, createdAt: clock.now() };
      await db.insertInto("contactMessages").values(row).execute();
    },

    async messages(page) {
      const query = db.selectFrom("contactMessages").selectAll().orderBy("createdAt", "desc");
      const { rows, pagination } = await pageOf(query.orderBy("id"), page);
      const messages = rows.map((row) => ({ ...row, createdAt: isoTime(row.createdAt) }));
      return { messages, pagination };
    },

    async deleteMessage(id) {
      await db.deleteFrom("contactMessages").where("id", "=", id).execute();
    },
  };
}
