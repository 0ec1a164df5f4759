// Starts the service worker, and notices when it has fetched a new release.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * Resolves once a new release is ready. Only scripts/build marks a page as a release, so `trunk serve` never gets here.
 * @returns {Promise<true | undefined>}
 */
export async function awaitUpdate() {
  const workers = navigator.serviceWorker;
  if (!workers || !document.querySelector("meta[name=release]")) return;
  // Its downloads wait until the first screen is playable.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const own = (registration = await workers.register("sw.js"));
  let current = own.active;
  // An installed app may stay open for weeks.
  addEventListener("visibilitychange", () => document.hidden || own.update().catch(() => {}));

  return new Promise((ready) => {
    const look = () => {
      current ??= own.active;
      // The second case is another tab having taken the update.
      if (current && (own.waiting || own.active !== current)) ready(true);
      own.installing?.addEventListener("statechange", look);
    };
    own.addEventListener("updatefound", look);
    workers.addEventListener("controllerchange", look);
    look();
  });
}

export function applyUpdate() {
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activated" && location.reload());
  next.postMessage("take over");
}
