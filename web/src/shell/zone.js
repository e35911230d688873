// Times as a club's clock shows them, wherever the phone is.

/**
 * As a `datetime-local` input wants it, which is how Swedish writes a time.
 * @param {string | number} time
 * @param {string} [timeZone] the phone's, unless given
 */
export const onTheClock = (time, timeZone) =>
  new Date(time).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T");

/**
 * The moment at which that zone's clock shows this.
 * @param {string} shown such as 2026-03-14T19:30
 * @param {string} [timeZone]
 */
export function momentOf(shown, timeZone) {
  const asUtc = (/** @type {string} */ clock) => Date.parse(`${clock}Z`);
  const nearer = (/** @type {number} */ guess) =>
    guess + asUtc(shown) - asUtc(onTheClock(guess, timeZone));
  // The first guess may lie on the other side of a change of the clocks.
  return new Date(nearer(nearer(asUtc(shown)))).toISOString();
}
