// Renaming, archiving, merging and deleting a player, and saying whose it is.

import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { nameOf } from "../shell/people.js";
import { redraw } from "../shell/router.js";
import { asOptions } from "./frame.js";

/** @import { ClubPlayer } from "../schema.js" */

/**
 * @param {import("./frame.js").OpenClub} club
 * @param {ClubPlayer} player
 * @param {ClubPlayer[]} everyone
 */
export async function editPlayer(club, player, everyone) {
  /** @type {import("../schema.js").ClubMember[]} */
  const members = club.keeps && !player.account ? (await api.get(`${club.url}/members`)).items : [];
  const free = members.filter(({ account }) => everyone.every((one) => one.account !== account));
  const url = `${club.url}/players/${player.id}`;
  const others = everyone.filter(({ id }) => id !== player.id);
  dialog(player.name, (close) => {
    const done = () => redraw().then(close);
    const release = () => api.delete(`${url}/claim`).then(done);
    if (!club.keeps && !player.claim_confirmed) {
      return [h("p", {}, t("clubs.claim_waits_text")), button(t("clubs.release"), release)];
    }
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
    const claim = form(
      {
        submit: t("clubs.link_account"),
        kind: "",
        onSubmit: (who) => api.post(`${url}/claim`, who).then(done),
      },
      field(
        { label: t("clubs.role_member"), pointer: "/account" },
        select(
          free.map(({ account, username }) => ({
            value: account,
            label: nameOf(account, username),
          })),
          null,
          { name: "account" },
        ),
      ),
    );
    async function remove() {
      const question = { title: player.name, text: t("clubs.delete_player_text") };
      if (await confirmed({ ...question, action: t("clubs.delete") }))
        await api.delete(url).then(done);
    }
    return [
      rename,
      free.length > 0 && h("details", {}, h("summary", {}, t("clubs.whose_player")), claim),
      mayMerge && h("details", {}, h("summary", {}, t("clubs.merge_title")), merge),
      club.keeps && button(t("clubs.delete"), remove, { kind: "danger small" }),
    ];
  });
}

/**
 * Asks whether a name that is there already stands for a second person.
 * @param {string} name
 */
export const isAnother = (name) =>
  confirmed({ title: name, text: t("clubs.namesake_text", { name }), action: t("clubs.namesake") });
