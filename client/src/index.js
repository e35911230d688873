import { Client } from "./client.js";

export { Client };
export { ApiError } from "./http.js";
export { LiveMatch } from "./live-match.js";
export { textStorage } from "./storage.js";

/**
 * @typedef {import("./client.js").Settings} Settings
 * @typedef {import("./conflict.js").Conflict} Conflict
 * @typedef {import("./disk.js").Storage} Storage
 * @typedef {import("./writes.js").Command} Command
 */

/**
 * A client that has read its storage and loaded its engine, and is sending what waits.
 * @param {Settings} settings
 */
export async function openClient(settings) {
  const client = new Client(settings);
  await Promise.all([client.disk.open(), client.rules.load()]);
  client.start();
  return client;
}
