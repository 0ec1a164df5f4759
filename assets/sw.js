// Keeps one whole release for offline play. scripts/lib/finish-release.js writes RELEASE above this.
/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites share the origin, and so may another copy of this one.
const OURS = `guesswork ${home} `;
const CACHE = OURS + RELEASE.id;
const STILL = /<div [^>]*id=still.*<\/footer><\/div>/s;
const PRELOAD = /<link [^>]*rel=preload[^>]*>/;

async function fetchRelease() {
  // The hashes refuse a file that belongs to another release, and addAll keeps all of the files or none.
  const requests = RELEASE.files.map(([name, integrity]) => new Request(home + name, { integrity, cache: "no-cache" }));
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(requests);
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  return cache;
}

/**
 * With the app at hand, the still of it and any frame drawn ahead of it only hold it up.
 * So does preloading it: Chromium then ignores the code that it compiled on an earlier visit.
 * @param {Cache} cache
 */
async function trimPage(cache) {
  const whole = await (await cache.match(home, { ignoreVary: true }))?.text();
  const page = whole?.replace(STILL, "").replace(PRELOAD, "<link rel=expect href=#balloons blocking=render>");
  if (page) await cache.put(home, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

/**
 * Lets a browser that can do so read the cache without waking this worker.
 * @param {InstallEvent} event
 * @param {Cache} cache
 */
async function addShortcuts(event, cache) {
  if (!event.addRoutes) return;
  for (const [name] of RELEASE.files) {
    // A shortcut heeds Vary, and goes to the network when it finds no match.
    const vary = (await cache.match(home + name, { ignoreVary: true }))?.headers.get("vary");
    if (vary && !/^accept-encoding$/i.test(vary)) continue;
    const urlPattern = { baseURL: home, pathname: `./${name}`, search: "" };
    await event.addRoutes({ condition: { urlPattern, requestMethod: "GET" }, source: { cacheName: CACHE } });
  }
}

/** @param {InstallEvent} event */
async function install(event) {
  const cache = await fetchRelease();
  // The release plays without either of these.
  await trimPage(cache).then(() => addShortcuts(event, cache)).catch(() => {});
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all([...earlier.map((name) => caches.delete(name)), worker.clients.claim()]);
}

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && RELEASE.files.some(([name]) => home + name === url)) {
    event.respondWith(caches.match(url, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
