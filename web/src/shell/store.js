// What this device remembers and could do without: preferences, drafts and copies. Tabs share it,
// so read it afresh. What must not be lost is in `disk.js`.

const PREFIX = "jasskeeper.";

/**
 * @param {string} key
 * @returns {any} `null` where nothing is kept
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Throws where the browser has no room.
 * @param {string} key
 * @param {unknown} value `null` forgets it
 */
export function remember(key, value) {
  if (value == null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, JSON.stringify(value));
}

/** @param {string} start */
export function keysStarting(start) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** A random UUID. `crypto.randomUUID` is missing on a club's plain-HTTP Wi-Fi. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
