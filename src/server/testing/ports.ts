import { once } from "node:events";
import { connect, createServer } from "node:net";

/** For a server that has to know its address before it starts. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Stands between the app and the test's own PostgreSQL, so that the line can be cut. */
export async function cuttableLine(databaseUrl) {
  const url = new URL(databaseUrl);
  const [folder, port] = [url.searchParams.get("host"), Number(url.port || 5432)];
  const target = folder ? { path: `${folder}/.s.PGSQL.${port}` } : { host: url.hostname, port };
  const sockets = new Set();
  let state = "up";
  const relay = createServer((client) => {
    const server = connect(target);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => state === "up" && to.write(bytes));
      from.on("error", () => to.destroy()).on("close", () => to.destroy());
    }
    if (state === "down") client.destroy();
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  url.searchParams.delete("host");
  url.host = `127.0.0.1:${relay.address().port}`;

  /** When `silent`, connections stay open and nothing gets through. */
  function set(next) {
    state = next;
    if (next !== "silent") sockets.forEach((socket) => socket.destroy());
  }
  return { url: url.href, set, close: () => (set("down"), relay.close()) };
}
