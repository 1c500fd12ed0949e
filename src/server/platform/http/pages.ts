import { existsSync } from "node:fs";
import { extname, join, sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refusal } from "../errors.ts";
import { PACKAGE_ROOT } from "../files.ts";
import { SESSION_COOKIE } from "./session-cookie.ts";

const WEB_ROOT = join(PACKAGE_ROOT, "dist", "web");
const HASHED_ASSETS = join(WEB_ROOT, "assets") + sep;

const pathOf = (url: string): string => url.split("?")[0] ?? "";

/** A missing file must be a 404: a page in its place would be run as a script. */
function isPageRequest({ method, url }: FastifyRequest): boolean {
  const path = pathOf(url);
  return ["GET", "HEAD"].includes(method) && !/^\/(api|assets)(\/|$)/.test(path) && !extname(path);
}

/** The two pages that people open first come prerendered. A learner is led on from the landing page. */
function pageFor({ url, cookies }: FastifyRequest): string {
  const path = pathOf(url);
  if (path === "/learner-home-final") return "home.html";
  return path === "/" && !cookies[SESSION_COOKIE] ? "landing.html" : "index.html";
}

/** Serves the built web app, whose router takes any address that is not a file or a call. */
export async function servePages(app: FastifyInstance): Promise<void> {
  const isBuilt = existsSync(WEB_ROOT);
  if (isBuilt) {
    await app.register(fastifyStatic, {
      root: WEB_ROOT,
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, file) {
        const isHashed = file.startsWith(HASHED_ASSETS);
        void reply.header("cache-control", isHashed ? "max-age=31536000, immutable" : "no-cache");
      },
    });
    app.get("/", { schema: { hide: true } }, (request, reply) => reply.sendFile(pageFor(request)));
  }
  app.setNotFoundHandler((request, reply) => {
    if (isBuilt && isPageRequest(request)) return reply.sendFile(pageFor(request));
    throw new Refusal("not-found", "There is nothing at this address.");
  });
}
