// This device's client: its account, its matches, and the writes that wait.

import { browserStorage } from "../../../client/src/browser.js";
import { Client } from "../../../client/src/client.js";
import * as engine from "../../engine/engine.js";
import { language, t } from "./i18n.js";
import { keysStarting, remember } from "./store.js";

/**
 * What the client says itself, and the refusals that speak of headers and ids, which players know
 * nothing of.
 * @type {Record<string, string>}
 */
const MESSAGES = {
  already_followed: "app.already_followed",
  changed_meanwhile: "app.changed_meanwhile",
  idempotency_key_reused: "app.saved_before",
  match_conflict: "app.match_conflict",
  match_lost: "app.match_lost",
  offline: "app.offline",
  precondition_failed: "app.changed_meanwhile",
  server_failed: "app.server_failed",
  signed_out: "app.signed_out",
  storage_failed: "app.storage_failed",
  storage_missing: "app.storage_missing",
};

export const client = new Client({
  server: "",
  storage: browserStorage(),
  engine,
  language,
  cookie: true,
  explain: (code, { status }) => MESSAGES[code] && t(MESSAGES[code], { status: Number(status) }),
  async confirm(text) {
    const { confirmed } = await import("./dialog.js");
    return confirmed({ title: t("app.closed"), text, action: t("app.change_closed") });
  },
});

/** Keeps sending, whichever page is open. */
export function startClient() {
  function wake() {
    client.start();
    // A browser has six connections to a host, and forgotten tabs would take them all.
    if (document.hidden) client.pause();
  }
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, wake);
  wake();
  let hasAsked = false;
  client.subscribe((news) => {
    if (news === "left") for (const key of keysStarting("copy.")) remember(key, null);
    if (hasAsked || client.online || client.waiting.length === 0) return;
    hasAsked = true;
    // Ask the browser not to clear this site when it is short of room. Firefox asks the user.
    navigator.storage?.persist?.().catch(console.warn);
  });
}
