import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { formatTime, t } from "../shell/i18n.js";
import { badge, list, panel } from "../shell/page.js";
import { nameOf } from "../shell/people.js";
import { navigate, redraw } from "../shell/router.js";
import { clubPage, keeps, openClub } from "./frame.js";
import { invitationsPanel, roleOptions } from "./invitations.js";

/** @import { ClubMember, Invitation } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function membersPage({ params }) {
  const club = await openClub(params.club);
  const [{ items }, invitations] = await Promise.all([
    api.get(`${club.url}/members`),
    club.keeps && invitationsPanel(club),
  ]);
  const rows = items.map((/** @type {ClubMember} */ member) => row(club, member));
  return clubPage(
    club,
    "members",
    h("div", { class: "columns" }, panel(t("clubs.tab_members"), list(rows)), invitations),
  );
}

/**
 * @param {OpenClub} club
 * @param {ClubMember} member
 */
function row(club, member) {
  const name = nameOf(member.account, member.player?.name ?? member.username);
  const url = `${club.url}/members/${member.account}`;
  const isOwner = club.role === "owner";
  const mayRemove = member.you || isOwner || (club.keeps && member.role === "member");
  const action = member.you ? t("clubs.leave") : t("clubs.remove", { name });
  const linksEnd = keeps(member.role) && t("clubs.links_end");

  /** @param {Record<string, string>} values */
  async function setRole(values) {
    if (linksEnd && !keeps(values.role)) {
      const question = { title: name, text: linksEnd, action: t("clubs.change_role") };
      if (!(await confirmed(question))) return;
    }
    await api.put(url, values);
    await redraw();
  }

  async function leave() {
    const text = [t("clubs.remove_hint"), linksEnd].filter(Boolean).join(" ");
    if (!(await confirmed({ title: action, text, action }))) return;
    await api.delete(url);
    await navigate("/clubs");
  }

  const changeRole = () =>
    dialog(name, (close) =>
      form(
        {
          submit: t("clubs.save"),
          onSubmit: (values) => setRole(values).then(close),
        },
        field(
          { label: t("clubs.role"), pointer: "/role", hint: t("clubs.roles_hint") },
          select(roleOptions(), member.role, { name: "role" }),
        ),
      ),
    );

  const since = t("clubs.since", { day: formatTime(member.joined_at) });
  return {
    title: [name, " ", member.you && badge("good", t("clubs.you"))],
    detail: `${t(`clubs.role_${member.role}`)} · ${since}`,
    end: [
      isOwner &&
        button(t("clubs.edit", { name }), changeRole, { kind: "plain round", icon: "edit" }),
      mayRemove &&
        button(action, member.you ? leave : () => putOut(club, url, action, linksEnd), {
          kind: "plain round",
          icon: "close",
        }),
    ],
  };
}

/**
 * A code for members would let the same person straight back in, so it goes with them.
 * @param {OpenClub} club
 * @param {string} url of the member
 * @param {string} action
 * @param {string | false} warning
 */
async function putOut(club, url, action, warning) {
  const invitations = `${club.url}/invitations`;
  async function openToAll() {
    /** @type {{items: Invitation[]}} */
    const { items } = await api.get(invitations);
    return items.filter(({ role }) => role === "member");
  }
  /** @param {Record<string, string>} values */
  async function remove({ revoke }) {
    for (const { id } of revoke ? await openToAll() : []) await api.delete(`${invitations}/${id}`);
    await api.delete(url);
    await redraw();
  }
  const count = (await openToAll()).length;
  dialog(action, (close) =>
    form(
      {
        submit: action,
        kind: "danger",
        beside: button(t("app.cancel"), close),
        onSubmit: (values) => remove(values).then(close),
      },
      h("p", {}, t("clubs.remove_hint"), " ", t("clubs.remove_codes"), " ", warning),
      count > 0 &&
        field(
          { label: t("clubs.revoke_too", { count }), hint: t("clubs.revoke_too_hint") },
          h("input", { type: "checkbox", name: "revoke", checked: true }),
        ),
    ),
  );
}
