// A ranking for others: on paper, in a spreadsheet, or live for anyone with a link.

import { api, download } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { linkToPass } from "../shell/qr.js";
import { likelyLocale } from "./sheet-locales.js";

/**
 * @param {string} url of the ranking in the API
 * @param {Record<string, unknown>} query
 * @param {false | {url: string, query?: string}} live the club or tournament, for those who may
 *   publish it, and what its page is to show
 */
export function rankingActions(url, query, live) {
  const save = (/** @type {string} */ format) => () =>
    download(`${url}/export`, { ...query, format, locale: likelyLocale() });
  return h(
    "div",
    { class: "row screen-only" },
    live && publishButton(live.url, live.query),
    button("Excel", save("xlsx"), { kind: "small", icon: "download" }),
    button("CSV", save("csv"), { kind: "small", icon: "download" }),
    button(t("clubs.print"), () => print(), { kind: "small", icon: "print" }),
  );
}

/** @type {(url: string, query?: string) => HTMLElement} */
export const publishButton = (url, query = "") =>
  button(t("clubs.publish"), () => publish(`${url}/watch-links`, query), {
    kind: "small",
    icon: "qr",
  });

/** @type {(url: string, query: string) => Promise<void>} */
async function publish(url, query) {
  /** @type {import("../schema.js").WatchLink} */
  const { id, token } = (await api.get(url)).items[0] ?? (await api.post(url));
  const link = await linkToPass(`/live/${token}${query}`, t("clubs.publish_hint"));
  const frame = h("input", {
    readonly: true,
    value: `<iframe src="${location.origin}/embed/${token}${query}" title="Jasskeeper" width="100%" height="600"></iframe>`,
    onfocus: () => frame.select(),
  });
  /** @param {() => void} close */
  async function revoke(close) {
    const action = t("clubs.revoke");
    if (
      !(await confirmed({ title: t("clubs.publish"), text: t("clubs.revoke_link_text"), action }))
    )
      return;
    await api.delete(`${url}/${id}`);
    close();
  }
  dialog(t("clubs.publish"), (close) =>
    h(
      "div",
      { class: "stack share" },
      link,
      field({ label: t("clubs.embed") }, frame),
      button(t("clubs.revoke"), () => revoke(close), {
        kind: "danger small",
      }),
    ),
  );
}
