// The API as this device's account. Every call throws an `ApiError` when it is refused.

import { client } from "./client.js";
import { h } from "./dom.js";

/** @import { Options } from "../../../client/src/http.js" */

export const { api } = client;

/**
 * Saves a reply as a file, under the name that the server gives it.
 * @param {string} path
 * @param {Options["query"]} [query]
 */
export async function download(path, query) {
  const response = await client.account.request("GET", path, { query, patient: true });
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(disposition)?.[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name ?? "jasskeeper" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
