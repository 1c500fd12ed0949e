// Runs `npx bedside` in the current folder, and asks for a little of everything that it ships.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";

const env = { ...process.env, PORT: "0", EMBEDDING_MODEL: "off", DATABASE_URL: "" };
const server = spawn("npx", ["--no", "bedside"], {
  env,
  detached: true,
  stdio: ["ignore", "pipe", "pipe"],
});
process.on("exit", () => process.kill(-server.pid));
let complaints = "";
server.stderr.on("data", (chunk) => (complaints += chunk));

let url;
for await (const line of createInterface(server.stdout))
  if ((url = /running at (\S+)/.exec(line)?.[1])) break;
assert.ok(url, `It did not start: ${complaints}`);

let cookie = "";
async function ask(path, body) {
  const headers = { cookie, "content-type": "application/json" };
  const response = await fetch(url + path, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, `${path} answered ${response.status}`);
  cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
  return response.headers.get("content-type").includes("json") ? response.json() : response.text();
}

const assets = (await ask("/flashcards")).match(/\/assets\/[^"]+/g);
for (const path of [...assets, "/api/docs"]) await ask(path);
await ask("/auth/register", { name: "Ana", email: "ana@example.com", password: "warm water" });
assert.equal((await ask("/api/skills")).skills.length, 23);
assert.equal((await ask("/quiz/generate", {})).totalQuestions, 30);
assert.ok((await ask("/api/flashcards/queue")).cards.length > 0);
assert.ok((await ask("/api/rag/search-knowledge", { query: "hand washing" })).results.length > 0);
assert.match(await ask("/api/resources/pdf/checklists/foot-care"), /^%PDF/);

const { sessionId } = await ask("/chat/start", { skillId: "hand-hygiene" });
const { completedSteps } = await ask("/chat/message", {
  sessionId,
  studentMessage: "I put soap on my hands.",
});
assert.deepEqual(completedSteps, ["apply-soap"]);
// Such as that the examiner's model could not be loaded.
assert.equal(complaints, "");

for (const command of ["backup", "doctor"])
  execFileSync("npx", ["--no", "bedside", command], { env });
process.exit();
