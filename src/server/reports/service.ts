import { randomUUID } from "node:crypto";
import type { Received, Reply } from "#contract";
import { wordItemId } from "#domain/quiz";
import type { Content } from "#server/content";
import type { Library } from "#server/knowledge";
import {
  flag,
  HOUR,
  isoTime,
  pageOf,
  Refusal,
  type Clock,
  type Database,
  type Tables,
  type Throttle,
} from "#server/platform";
import type { QuestionBank } from "#server/questions";

type Reported = Received<"POST /reports">["body"];
type NewReport = Omit<Tables["reports"], "isResolved" | "createdAt">;

export interface Reports {
  receive(report: Reported, sender: { userId: string | null; address: string }): Promise<void>;
  /** `sender` is what the limit is counted by. A report whose id is already filed is ignored. */
  file(report: NewReport, sender: string): Promise<void>;
  list(query: Received<"GET /admin/reports">["query"]): Promise<Reply<"GET /admin/reports">>;
  setResolved(id: string, isResolved: boolean): Promise<void>;
}

const REPORT_LIMIT = { what: "reports", max: 30, windowMs: HOUR };

export function createReports(deps: {
  db: Database;
  clock: Clock;
  throttle: Throttle;
  content: Content;
  library: Library;
  bank: QuestionBank;
}): Reports {
  const { db, clock, throttle, content, library, bank } = deps;

  async function titleOf({ kind, itemId }: Reported): Promise<string | undefined> {
    if (kind === "document") return (await library.read(itemId)).title;
    if (kind === "skill") return content.catalogue.skills.get(itemId)?.title;
    if (kind === "card")
      return content.decks.flatMap(({ cards }) => cards).find(({ id }) => id === itemId)?.front;
    const word = content.wordItems.find((item) => wordItemId(item) === itemId)?.word;
    return word ?? (await bank.current()).byId.get(itemId)?.stem;
  }

  async function file(report: NewReport, sender: string): Promise<void> {
    await throttle.spend({ ...REPORT_LIMIT, key: sender });
    await db
      .insertInto("reports")
      .values({ ...report, isResolved: 0, createdAt: clock.now() })
      .onConflict((row) => row.doNothing())
      .execute();
  }

  return {
    file,

    async receive(report, { userId, address }) {
      const itemTitle = await titleOf(report);
      if (!itemTitle)
        throw new Refusal("not-found", `No ${report.kind} has this itemId.`, { field: "itemId" });
      await file({ ...report, id: randomUUID(), userId, itemTitle }, userId ?? address);
    },

    async list({ status, ...page }) {
      const isResolved = status === "resolved";
      const query = db
        .selectFrom("reports")
        .selectAll()
        .select((eb) =>
          eb
            .selectFrom("users")
            .select("name")
            .whereRef("users.id", "=", "reports.userId")
            .as("reporterName"),
        )
        .where("isResolved", "=", flag(isResolved))
        .orderBy("createdAt", "desc")
        .orderBy("id");
      const { rows, pagination } = await pageOf(query, page);
      return {
        reports: rows.map((row) => ({ ...row, isResolved, createdAt: isoTime(row.createdAt) })),
        pagination,
      };
    },

    async setResolved(id, isResolved) {
      const report = db
        .updateTable("reports")
        .set({ isResolved: flag(isResolved) })
        .where("id", "=", id);
      if ((await report.executeTakeFirst()).numUpdatedRows === 0n)
        throw new Refusal("not-found", "No report has this id.");
    },
  };
}
