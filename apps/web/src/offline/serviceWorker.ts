// Keeps a whole build in one cache. Pages come from the server while it answers, so a new version
// begins with the next page opened. An older cache stays for as long as a page may still need it.
import { fileHostBase, sitePath } from "../frame/sitePath.ts";
import type { Build } from "./build.ts";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by tools/buildServiceWorker.ts. */
declare const BUILD: Build;

// Named once, since each mention is replaced by the whole list.
const build = BUILD;
const pages = build.pages.map((path) => sitePath(path));
const files = build.files.map((path) => sitePath(path));
const HASHED = sitePath("/_next/static/");
/** Copies under different paths of one host must not sweep away each other's caches. */
const PREFIX = fileHostBase() ? `pegbox${fileHostBase()}/` : "pegbox-";
const CACHE = PREFIX + build.version;
/** Under this name the cache lists the pages that were open when its version took over. */
const ELDERS = "/elders";
const PATIENCE_MS = 2500;

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.location.origin) return;
  // On a file host a page is a folder, whose address may be typed without its slash.
  const path = [pathname, `${pathname}/`].find((known) => pages.includes(known));
  if (pathname.startsWith(HASHED)) event.respondWith(file(request, pathname));
  else if (path !== undefined) event.respondWith(page(request, path));
  if (request.mode === "navigate") event.waitUntil(sweep());
});

interface RoutingEvent extends ExtendableEvent {
  addRoutes?(rules: readonly object[]): Promise<void>;
}

async function install(event: RoutingEvent): Promise<void> {
  // Where the browser can be told so, tables do not even wait for this worker to wake.
  const direct = ["/api/*", "/table/*"].map((urlPattern) => ({
    condition: { urlPattern },
    source: "network",
  }));
  await event.addRoutes?.(direct).catch(() => {});
  const cache = await caches.open(CACHE);
  // One at a time, to leave the line free for play. Pages go first: if the server changes
  // version meanwhile, a file will be missing, and the install fails as a whole.
  for (const path of pages) await cache.add(new Request(path, { cache: "no-cache" }));
  for (const path of files) await cache.add(new Request(path, { priority: "low" }));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  await (await caches.open(CACHE)).put(ELDERS, new Response(JSON.stringify(await openPages())));
  await self.clients.claim();
}

async function openPages(): Promise<string[]> {
  return (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
}

/** Deletes other versions once every page that could be running one has gone. */
async function sweep(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (others.length === 0 || self.registration.installing || self.registration.waiting) return;
  const elders: string[] = (await (await kept(ELDERS))?.json()) ?? [];
  if ((await openPages()).some((id) => elders.includes(id))) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

async function file(request: Request, path: string): Promise<Response> {
  const found = await caches.match(path, { ignoreVary: true });
  // A stored response brings its own address, and a worker reads its chunks from the one asked for.
  return found === undefined ? fetch(request) : new Response(found.body, found);
}

async function page(request: Request, path: string): Promise<Response> {
  const asked = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  if (answer !== null && answer.status < 500) return answer;
  return (await kept(path)) ?? asked;
}
