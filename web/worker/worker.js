// Keeps the app's files so that it opens without reception. It never touches the API.

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);

/**
 * The server puts this before the script, so every changed file makes a new worker.
 * @typedef {{version: string, files: string[]}} Release
 */
const { version, files } = worker.release;

const CACHE = `release-${version}`;

worker.addEventListener("install", (event) => {
  event.waitUntil(
    (async () => {
      const cache = await caches.open(CACHE);
      await cache.addAll(files);
      const served = await fetch("/app/release.json").then((response) => response.json());
      if (served.version !== version) throw new Error("The server was updated meanwhile.");
      // An open page reloads before it fetches from a newer release.
      await worker.skipWaiting();
    })(),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(
    (async () => {
      const old = (await caches.keys()).filter((name) => name !== CACHE);
      await Promise.all(old.map((name) => caches.delete(name)));
      await worker.clients.claim();
    })(),
  );
});

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !files.includes(pathname)) return;
  event.respondWith(
    caches
      .match(pathname, { cacheName: CACHE, ignoreVary: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
});
