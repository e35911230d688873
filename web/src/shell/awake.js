/**
 * Keeps the screen on while a page is shown.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let held = Promise.resolve(undefined);
  // The browser may refuse, as on a low battery, and the page works all the same.
  const request = () => navigator.wakeLock?.request().catch(() => undefined);
  const hold = () => (held = held.then((lock) => (lock?.released === false ? lock : request())));
  // A hidden page loses its lock, and Safari gives the first only after a tap.
  for (const event of ["visibilitychange", "click"]) {
    document.addEventListener(event, hold, { signal });
  }
  signal.addEventListener("abort", () => held.then((lock) => lock?.release()));
  if (!signal.aborted) hold();
}
