// What this device remembers and could do without: preferences, drafts and copies. Tabs share it,
// so read it afresh. What must not be lost is on the client's disk.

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

export { uuid } from "../../../client/src/values.js";
