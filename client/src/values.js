/**
 * Whether two values are the same JSON, in which an absent field equals `null`.
 * @type {(one: any, other: any) => boolean}
 */
export const same = (one, other) =>
  isObject(one) && isObject(other)
    ? Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
    : (one ?? null) === (other ?? null);

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/** A random UUID. `crypto.randomUUID` is missing on a club's plain-HTTP Wi-Fi. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/**
 * Ends early when the signal aborts.
 * @type {(ms: number, signal?: AbortSignal) => Promise<void>}
 */
export const pause = (ms, signal) =>
  new Promise((done) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      done();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
