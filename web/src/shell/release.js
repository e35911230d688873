// Pages are fetched when first needed, so after an update an open app would mix two releases.

import { client } from "./client.js";

/** With no answer by then there is no reception, and so nothing newer to fetch. */
const PATIENCE_MS = 3000;

const running = document.querySelector("meta[name=release]")?.getAttribute("content");
/** Browsers offer service workers over HTTPS and on localhost only. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** It fires `change`. */
export const release = Object.assign(new EventTarget(), {
  /** Files fetched now would come from another release than this page. */
  isOutdated: false,
});

/** A worker takes over only once it holds every file. */
export const opensOffline = () => Boolean(workers?.controller);

/** Asks whoever serves the files: the worker where there is one, else the server. */
export async function isOutdated() {
  try {
    const response = await fetch("/app/release.json", { signal: AbortSignal.timeout(PATIENCE_MS) });
    if ((await response.json()).version !== running) {
      release.isOutdated = true;
      release.dispatchEvent(new Event("change"));
    }
  } catch {
    // There is no reception, or a Wi-Fi's login page has answered.
  }
  return release.isOutdated;
}

/**
 * Fetches code that needs the server anyway, and so can wait until it is asked for. A browser
 * never tries a failed import again, so the reception is tried first.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {Promise<Module | void>} nothing where the page reloads for a newer release
 */
export async function fetchLater(load) {
  await client.http.send("GET", "/healthz");
  return (await isOutdated()) ? location.reload() : load();
}

/**
 * A browser looks for a new worker only when a page loads, which an app on the home screen may not
 * do for weeks. A new worker fetches its release, and then takes over.
 */
export async function lookForUpdate() {
  if (!opensOffline()) return void isOutdated();
  await (await workers?.getRegistration())?.update().catch(() => {});
}

export function installWorker() {
  const address = "/worker.js";
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
    createScriptURL: () => address,
  });
  workers?.addEventListener("controllerchange", async () => {
    if (!(await isOutdated())) release.dispatchEvent(new Event("change"));
  });
  workers?.register(policy?.createScriptURL("") ?? address).catch(console.warn);
}
