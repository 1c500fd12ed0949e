import { describe, expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../server/testing/app.ts";
import { makeBusy } from "../server/testing/busy-learner.ts";
import { QUESTION } from "../server/testing/content.ts";
import { emptyDatabase } from "../server/testing/database.ts";
import { DRAFT } from "../server/testing/knowledge.ts";
import { cuttableLine } from "../server/testing/ports.ts";
import { simulate } from "../server/testing/practice.ts";
import { runCommand, startServer } from "../server/testing/process.ts";
import { remoteClient, remoteLearner } from "../server/testing/remote.ts";

async function onOneDatabase(count, extra = () => ({})) {
  const { settings, drop } = await emptyDatabase();
  const all = { ...settings, EXAMINER_MODEL: "off", ...(await extra(settings)) };
  // At the same moment, on an empty database, so that they race to migrate it.
  const servers = await Promise.all(Array.from({ length: count }, () => startServer(all)));
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())).then(drop));
  let turn = 0;
  return { servers, settings, inTurn: () => servers[turn++ % count].url };
}

describe.runIf(process.env.TEST_DATABASE_URL)(
  "instances that share PostgreSQL",
  { timeout: 180_000 },
  () => {
    test("serve one learner turn about, and agree on her session, her work and what admins change", async () => {
      const { servers, settings, inTurn } = await onOneDatabase(2);
      const learner = await remoteLearner(inTurn);
      await makeBusy(learner);
      const both = (ask) => Promise.all(servers.map(ask));
      const [first, second] = await both(() => learner.get("/progress/summary"));
      expect(first).toEqual(second);
      expect(first.completedSkills).toBe(1);

      await runCommand(["admin", "grant", learner.user.email], settings).ended;
      const search = () => learner.post("/api/rag/search-knowledge", { query: "zeppelin hangar" });
      const bank = async () => (await learner.get("/quiz/overview")).available.physicalCareSkills;
      const [size] = await both(() => search().then(bank));
      const document = {
        ...DRAFT,
        status: "published",
        content: "Spare linen is in the zeppelin hangar.",
      };
      const { id } = await learner.post("/api/admin/documents", { document });
      await learner.post("/api/admin/questions", { question: QUESTION });
      expect((await both(search)).map(({ results }) => results[0].documentId)).toEqual([id, id]);
      expect(await both(bank)).toEqual([size + 1, size + 1]);
      await learner.delete(`/api/admin/documents/${id}?version=1`);
      expect(await both(search)).toEqual([{ results: [] }, { results: [] }]);

      const other = remoteClient(inTurn);
      await other.post("/auth/login", { email: learner.user.email, password: PASSWORD });
      await learner.post("/auth/logout-others");
      expect(
        (await both(() => other.send("GET", "/oauth/verify"))).map(({ status }) => status),
      ).toEqual([401, 401]);
    });

    test("keep to one limit on requests and on log-ins between them", async () => {
      const { inTurn } = await onOneDatabase(2);
      const learner = await remoteLearner(inTurn);
      const countOf = async (length, status, send) => {
        const replies = [];
        while (replies.length < length)
          replies.push(...(await Promise.all(Array.from({ length: 10 }, send))));
        return replies.filter((reply) => reply.status === status).length;
      };
      expect(await countOf(700, 200, () => learner.send("GET", "/auth/options"))).toBe(600);
      const guess = { email: learner.user.email, password: "a guess" };
      expect(
        await countOf(20, 401, () => remoteClient(inTurn).send("POST", "/auth/login", guess)),
      ).toBe(10);
    });

    test.each(["down", "silent"])(
      "answer 503 while the line to it is %s, and recover alone",
      async (state) => {
        let line;
        const { inTurn } = await onOneDatabase(1, async ({ DATABASE_URL }) => ({
          DATABASE_URL: (line = await cuttableLine(DATABASE_URL)).url,
        }));
        onTestFinished(() => line.close());
        const learner = await remoteLearner(inTurn);
        const inFlight = Array.from({ length: 8 }, (_, seed) =>
          learner.send("POST", "/progress/skill/foot-care/patient-sim", {
            completedSteps: [],
            seed,
          }),
        );
        await inFlight[0];
        line.set(state);
        const replies = await Promise.all(
          ["/api/rag/health", "/oauth/verify", "/api/live"].map((path) =>
            learner.send("GET", path),
          ),
        );
        expect(replies.map(({ status }) => status)).toEqual([503, 503, 200]);
        expect(replies[1].body.message).toContain("cannot reach its database");
        for (const { status } of await Promise.all(inFlight)) expect([200, 503]).toContain(status);

        line.set("up");
        await expect
          .poll(async () => (await learner.send("GET", "/oauth/verify")).status, {
            timeout: 20_000,
          })
          .toBe(200);
        expect((await simulate(learner, "foot-care")).verdict.passed).toBe(true);
      },
    );
  },
);
