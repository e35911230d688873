// Pages are fetched when first needed, so after an update an open app would mix two releases.

/** With no answer by then there is no reception, and so nothing newer to fetch. */
const PATIENCE_MS = 3000;

const running = document.querySelector("meta[name=release]")?.getAttribute("content");

/** Whether files fetched now would come from another release than this page. */
export async function isOutdated() {
  try {
    // The service worker, where there is one, answers for the files that it holds.
    const response = await fetch("/app/release.json", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return (await response.json()).version !== running;
  } catch {
    return false;
  }
}

/** Browsers offer service workers over HTTPS and on localhost only. */
export function installWorker() {
  const address = "/worker.js";
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
    createScriptURL: () => address,
  });
  navigator.serviceWorker?.register(policy?.createScriptURL("") ?? address).catch(console.warn);
}
