import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge, list, panel } from "../shell/page.js";
import { navigate, redraw } from "../shell/router.js";
import { clubPage, dayIn, openClub } from "./frame.js";
import { invitationsPanel, roleOptions } from "./invitations.js";

/** @import { ClubMember } from "../schema.js" */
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
  const name = member.player?.name ?? member.username ?? t("clubs.guest");
  const url = `${club.url}/members/${member.account}`;
  const isOwner = club.role === "owner";
  const mayRemove = member.you || isOwner || (club.keeps && member.role === "member");
  const action = member.you ? t("clubs.leave") : t("clubs.remove", { name });

  async function remove() {
    if (!(await confirmed({ title: action, text: t("clubs.remove_hint"), action }))) return;
    await api.delete(url);
    await (member.you ? navigate("/clubs") : redraw());
  }

  const changeRole = () =>
    dialog(name, (close) =>
      form(
        {
          submit: t("clubs.save"),
          onSubmit: (values) => api.put(url, values).then(redraw).then(close),
        },
        field(
          { label: t("clubs.role"), pointer: "/role", hint: t("clubs.roles_hint") },
          select(roleOptions(), member.role, { name: "role" }),
        ),
      ),
    );

  const since = t("clubs.since", { day: dayIn(club, member.joined_at) });
  return {
    title: [name, " ", member.you && badge("good", t("clubs.you"))],
    detail: `${t(`clubs.role_${member.role}`)} · ${since}`,
    end: [
      isOwner &&
        button(t("clubs.edit", { name }), changeRole, { kind: "plain round", icon: "edit" }),
      mayRemove && button(action, remove, { kind: "plain round", icon: "close" }),
    ],
  };
}
