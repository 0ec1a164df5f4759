// Keeps one whole release for offline play. scripts/lib/service-worker.js writes RELEASE above this.
/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites share the origin, and so may another copy of this one.
const OURS = `guesswork ${home} `;
const CACHE = OURS + RELEASE.id;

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
}

/** The browser, or another site of this origin, may have cleared the cache. */
async function refill() {
  const kept = await (await caches.open(CACHE)).keys();
  // With no network, the next visit tries again.
  if (kept.length < RELEASE.files.length) await fetchRelease().catch(() => {});
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all([...earlier.map((name) => caches.delete(name)), worker.clients.claim()]);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(refill());
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && RELEASE.files.some(([name]) => home + name === url)) {
    event.respondWith(caches.match(url, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
