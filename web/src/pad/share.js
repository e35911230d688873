// Letting others in: a phone that scores too, or a screen that only watches.

import { matchExport } from "../clubs/match-export.js";
import { api } from "../shell/api.js";
import { button, choice } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { notice } from "../shell/page.js";
import { linkToPass } from "../shell/qr.js";
import { explain } from "../shell/toast.js";
import { members } from "./members.js";
import { pictures } from "./picture.js";

/** @import { OpenMatch } from "../games/open-match.js" */

/** @typedef {(open: OpenMatch, close: () => void) => Promise<import("../shell/dom.js").Child>} Part */

/** @param {OpenMatch} open */
export function share(open) {
  dialog(t("pad.share"), (close) => {
    const body = h("div", { class: "stack share" });
    /** @type {{value: Part, label: string}[]} */
    const options = [
      ...(open.match.status === "finished" ? [{ value: pictures, label: t("pad.picture") }] : []),
      ...(open.rights.manage
        ? [
            { value: toScore, label: t("pad.to_score") },
            { value: toWatch, label: t("pad.to_watch") },
          ]
        : []),
      { value: members, label: t("pad.members") },
    ];
    let part = options[0].value;
    const show = latest(
      () => part(open, close),
      (content) => fill(body, content),
      (error) => fill(body, notice("warn", explain(error))),
    );
    show(0);
    const parts = choice({
      label: t("pad.share_what"),
      options,
      value: part,
      onChange(chosen) {
        part = chosen;
        fill(body);
        show(0);
      },
    });
    const hint = !open.rights.manage && h("p", {}, t("pad.owner_shares"));
    return [options.length > 1 && parts, hint, body, matchExport(open.path)];
  });
}

/** @type {Part} */
async function toScore({ path, joinCode }, close) {
  const { code } = await joinCode();
  return [
    await linkToPass(`/join/${code}`, t("pad.score_hint"), h("p", { class: "code" }, code)),
    revoke(`${path}/join-code`, close),
  ];
}

/** @type {Part} */
async function toWatch(open, close) {
  const { id, token } = await open.watchLink();
  return [
    await linkToPass(`/watch/${token}`, t("pad.watch_hint")),
    revoke(`${open.path}/watch-links/${id}`, close),
  ];
}

/** @type {(path: string, close: () => void) => Node} */
const revoke = (path, close) =>
  button(t("pad.revoke"), () => api.delete(path).then(close), { kind: "danger small" });
