import { randomUUID } from "node:crypto";
import { PASSWORD, withVerbs } from "./app.ts";

/** Like the client of `useServer`, but over the network. `urlOf` picks the server for each call. */
export function remoteClient(urlOf) {
  let cookie = "";
  return withVerbs(async (method, path, body) => {
    const response = await fetch(urlOf() + path, {
      method,
      headers: { cookie, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    const text = await response.text();
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text,
      body: JSON.parse(text),
    };
  });
}

export async function remoteLearner(urlOf) {
  const client = remoteClient(urlOf);
  const details = { name: "Ana Reyes", email: `${randomUUID()}@example.com`, password: PASSWORD };
  return { ...client, ...(await client.post("/auth/register", details)) };
}
