/**
 * Keeps the screen on while a page is shown.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  async function hold() {
    // The browser may refuse, as on a low battery, and the page works all the same.
    const lock = await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // A hidden page loses its lock.
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
