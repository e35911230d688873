// The last answer to a request, kept for when there is no reception.

import { ApiError } from "./http.js";
import { keysStarting, recall, remember } from "./store.js";

/** `localStorage` holds 5 MB in all. */
const MOST = 30;

/** The keys that `copyOrFresh` has renewed since the page was loaded. */
const renewed = new Set();

/** @param {string} key */
export const copyOf = (key) => recall(`copy.${key}`)?.value;

/**
 * @param {string} key
 * @param {unknown} value `null` forgets it
 */
export function keepCopy(key, value) {
  const keys = keysStarting("copy.");
  if (keys.length > MOST) {
    const [oldest] = keys.map((key) => ({ key, at: recall(key)?.at })).sort((a, b) => a.at - b.at);
    remember(oldest.key, null);
  }
  try {
    remember(`copy.${key}`, value && { at: Date.now(), value });
  } catch {
    // Without room for a copy the page still works while there is reception.
    remember(`copy.${key}`, null);
  }
}

/**
 * A fresh answer, or the kept one where the server cannot be reached.
 * @template Value
 * @param {string} key
 * @param {() => Promise<Value>} fetch
 * @returns {Promise<Value>}
 */
export async function freshOrCopy(key, fetch) {
  try {
    const value = await fetch();
    keepCopy(key, value);
    return value;
  } catch (error) {
    const copy = error instanceof ApiError && error.passing && copyOf(key);
    if (!copy) throw error;
    return copy;
  }
}

/**
 * The kept answer at once, renewed for the next visit. For what changes only with a release.
 * @template Value
 * @param {string} key
 * @param {() => Promise<Value>} fetch
 * @returns {Promise<Value>}
 */
export function copyOrFresh(key, fetch) {
  const copy = copyOf(key);
  if (copy && renewed.has(key)) return Promise.resolve(copy);
  renewed.add(key);
  const fresh = freshOrCopy(key, fetch);
  if (!copy) return fresh;
  fresh.catch(() => keepCopy(key, null));
  return Promise.resolve(copy);
}
