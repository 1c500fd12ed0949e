/// <reference lib="webworker" />
// Keeps the app's own files on the phone. It never touches a call to the API.
import { cleanupOutdatedCaches, matchPrecache, precache } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

/** Sign-in with Google starts and returns under these, and must always reach the server. */
const NOT_A_PAGE = /^\/(api|oauth|auth|request)(\/|$)/;
const SLOW_MS = 4000;

const FILES = self.__WB_MANIFEST;
precache(FILES);
cleanupOutdatedCaches();

/** From the server when it answers, so a reload always brings the newest release. */
async function page(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, SLOW_MS));
  const fresh = await Promise.race([fetched.catch(() => undefined), slow]);
  if (fresh && fresh.status < 500) return fresh;
  return (await matchPrecache("index.html")) ?? fetched;
}

/** A name has its content's hash in it, so a copy from any release is the right one. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== self.location.origin || request.method !== "GET") return;
  if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
  else if (request.mode === "navigate" && !NOT_A_PAGE.test(pathname))
    event.respondWith(page(request));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the old release's files, so it waits until the only open page is of this one. */
async function takeOverFrom(script: string): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isOurs = FILES.some((file) => script.endsWith(typeof file === "string" ? file : file.url));
  if (isOurs && pages.length === 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOverFrom(String(event.data))));
