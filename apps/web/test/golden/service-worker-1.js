// The service worker of the first release, which browsers may still hold.
self.importScripts("/offline.js");
const { version, pages, files } = self.BUILD;
const PREFIX = "pegbox-";
const CACHE = PREFIX + version;
/** Under this name the cache lists the pages that were open when its version took over. */
const ELDERS = "/elders";
const PATIENCE_MS = 2500;
self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
    const { request } = event;
    const { origin, pathname } = new URL(request.url);
    if (request.method !== "GET" || origin !== self.location.origin)
        return;
    if (pathname.startsWith("/_next/static/"))
        event.respondWith(file(request, pathname));
    else if (pages.includes(pathname))
        event.respondWith(page(request, pathname));
    if (request.mode === "navigate")
        event.waitUntil(sweep());
});
async function install(event) {
    // Where the browser can be told so, tables do not even wait for this worker to wake.
    const direct = ["/api/*", "/table/*"].map((urlPattern) => ({
        condition: { urlPattern },
        source: "network",
    }));
    await event.addRoutes?.(direct).catch(() => { });
    const cache = await caches.open(CACHE);
    // One at a time, to leave the line free for play. Pages go first: if the server changes
    // version meanwhile, a file will be missing, and the install fails as a whole.
    for (const path of pages)
        await cache.add(new Request(path, { cache: "no-cache" }));
    for (const path of files)
        await cache.add(new Request(path, { priority: "low" }));
    await self.skipWaiting();
}
async function takeOver() {
    await (await caches.open(CACHE)).put(ELDERS, Response.json(await openPages()));
    await self.clients.claim();
}
async function openPages() {
    return (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
}
/** Deletes other versions once every page that could be running one has gone. */
async function sweep() {
    const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    if (others.length === 0 || self.registration.installing || self.registration.waiting)
        return;
    const elders = (await (await kept(ELDERS))?.json()) ?? [];
    if ((await openPages()).some((id) => elders.includes(id)))
        return;
    await Promise.all(others.map((name) => caches.delete(name)));
}
function kept(path) {
    return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}
async function file(request, path) {
    const found = await caches.match(path, { ignoreVary: true });
    // A stored response brings its own address, and a worker reads its chunks from the one asked for.
    return found === undefined ? fetch(request) : new Response(found.body, found);
}
async function page(request, path) {
    const asked = fetch(request);
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    const answer = await Promise.race([asked.catch(() => null), late]);
    if (answer !== null && answer.status < 500)
        return answer;
    // Given anything but the data that it asked for, Next's router loads the whole page.
    if (request.headers.has("RSC"))
        return new Response("");
    return (await kept(path)) ?? asked;
}
