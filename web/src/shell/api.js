// The API as this device's account. Every call throws an `ApiError` when it is refused.

import { h } from "./dom.js";
import { ApiError, json, send } from "./http.js";
import { accessToken, renewToken } from "./session.js";

/** @import { Options } from "./http.js" */

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function request(method, path, options = {}) {
  /** @param {string} token */
  const attempt = (token) =>
    send(method, path, {
      ...options,
      headers: { Authorization: `Bearer ${token}`, ...options.headers },
    });
  const token = await accessToken();
  try {
    return await attempt(token);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    return attempt(await renewToken(token));
  }
}

/**
 * @param {string} method
 * @returns {(path: string, body?: unknown, options?: Options) => Promise<any>}
 */
const writing = (method) => (path, body, options) =>
  request(method, path, { ...options, body }).then(json);

export const api = {
  /** @type {(path: string, query?: Options["query"]) => Promise<any>} */
  get: (path, query) => request("GET", path, { query }).then(json),
  post: writing("POST"),
  put: writing("PUT"),
  patch: writing("PATCH"),
  delete: writing("DELETE"),
};

/**
 * Saves a reply as a file, under the name that the server gives it.
 * @param {string} path
 * @param {Options["query"]} [query]
 */
export async function download(path, query) {
  const response = await request("GET", path, { query, patient: true });
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(disposition)?.[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name ?? "jasskeeper" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
