// The two promises: released calls keep working, and released data opens whole.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase, PACKAGE_ROOT, parseConfig, using } from "#server/platform";
import { restore } from "#server/upkeep";
import { PASSWORD, useServer } from "../testing/app.ts";
import { breaksBetween } from "../testing/compatibility.ts";
import { content } from "../testing/content.ts";
import { emptyDatabase, scratchFolder } from "../testing/database.ts";
import { buildApp } from "./index.ts";

const FOLDER = join(PACKAGE_ROOT, "released");
const unpacked = (name) => gunzipSync(readFileSync(join(FOLDER, name)));
const baseline = JSON.parse(readFileSync(join(FOLDER, "openapi.json"), "utf8"));

describe("the API", () => {
  const server = useServer();

  test("breaks nothing in the released OpenAPI document", async () => {
    expect(breaksBetween(baseline, await server.guest().get("/api/docs/json"))).toEqual([]);
  });

  const bodyOf = ({ paths }) =>
    paths["/api/auth/login"].post.requestBody.content["application/json"].schema;
  test.each([
    ["is gone", ({ paths }) => delete paths["/api/quiz/history"]],
    ["is now required", (document) => bodyOf(document).required.push("code")],
    ["takes less", (document) => (bodyOf(document).properties.password.maxLength = 8)],
    ["user.name is gone", ({ components }) => delete components.schemas.User.properties.name],
    [
      "has another type",
      ({ components }) => (components.schemas.User.properties.isAdmin.type = "string"),
    ],
  ])("a change is noticed where something %s", (words, change) => {
    const changed = structuredClone(baseline);
    change(changed);
    expect(breaksBetween(baseline, changed)).toContainEqual(expect.stringContaining(words));
  });
});

const stored = readdirSync(FOLDER).filter((name) => name.endsWith(".sqlite.gz"));

test.each(stored)("%s opens whole, and answers as it did when it was stored", async (name) => {
  const [database, folder] = [await emptyDatabase(), scratchFolder()];
  onTestFinished(async () => (await database.drop(), folder.remove()));
  const config = parseConfig({ DATA_DIR: folder.path, ...database.settings });
  const backup = join(folder.path, "stored");
  writeFileSync(backup, unpacked(name));
  await restore(config, backup);

  const { now, email, replies } = JSON.parse(unpacked(name.replace(".sqlite", ".json")));
  await using(openDatabase(config), async (db) => {
    const app = await buildApp({ db, config, content, clock: { now: () => now } });
    const logIn = await app.inject({
      method: "POST",
      url: "/auth/login",
      payload: { email, password: PASSWORD },
    });
    const headers = { authorization: `Bearer ${logIn.cookies[0].value}` };
    for (const [url, reply] of Object.entries(replies))
      expect((await app.inject({ url, headers })).json(), url).toMatchObject(reply);
    await app.close();
  });
});
