// Renaming, archiving and merging a player, and undoing a claim.

import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
import { asOptions } from "./frame.js";

/** @import { ClubPlayer } from "../schema.js" */

/**
 * @param {import("./frame.js").OpenClub} club
 * @param {ClubPlayer} player
 * @param {ClubPlayer[]} everyone
 */
export function editPlayer(club, player, everyone) {
  const url = `${club.url}/players/${player.id}`;
  const others = everyone.filter(({ id }) => id !== player.id);
  dialog(player.name, (close) => {
    const done = () => redraw().then(close);
    const release = () => api.delete(`${url}/claim`).then(done);
    const rename = form(
      {
        submit: t("clubs.save"),
        onSubmit: ({ name, archived }) => api.patch(url, { name, archived: !!archived }).then(done),
        beside: player.account && button(t("clubs.release"), release),
      },
      field(
        { label: t("clubs.name"), pointer: "/name" },
        h("input", { name: "name", value: player.name, autocomplete: "off" }),
      ),
      field(
        { label: t("clubs.archived"), hint: t("clubs.archived_hint") },
        h("input", { type: "checkbox", name: "archived", checked: player.archived }),
      ),
    );
    const merge = form(
      {
        submit: t("clubs.merge"),
        kind: "danger",
        onSubmit: ({ into }) => api.post(`${url}/merge`, { into }).then(done),
      },
      field(
        {
          label: t("clubs.merge_into"),
          pointer: "/into",
          hint: t("clubs.merge_hint", { name: player.name }),
        },
        select([{ value: "", label: "" }, ...asOptions(others)], "", {
          name: "into",
          required: true,
        }),
      ),
    );
    const mayMerge = club.keeps && others.length > 0;
    return [rename, mayMerge && h("details", {}, h("summary", {}, t("clubs.merge_title")), merge)];
  });
}
