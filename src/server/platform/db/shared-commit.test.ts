import { expect, test } from "vitest";
import { useServer } from "../../testing/app.ts";
import { withSharedCommit } from "./shared-commit.ts";

const server = useServer();

test("of the writes that arrive together, one that fails is undone alone", async () => {
  const write = (key) =>
    withSharedCommit(server.db, async (trx) => {
      await trx.insertInto("siteSettings").values({ key, value: "{}" }).execute();
      if (key === "b") throw new Error("Refused");
      return key;
    });
  const outcomes = await Promise.allSettled(["a", "b", "c"].map(write));
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([
    "a",
    "Refused",
    "c",
  ]);
  const stored = await server.db.selectFrom("siteSettings").select("key").orderBy("key").execute();
  expect(stored).toEqual([{ key: "a" }, { key: "c" }]);
});
