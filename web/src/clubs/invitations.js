import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { list, panel } from "../shell/page.js";
import { qrCode } from "../shell/qr.js";
import { redraw } from "../shell/router.js";
import { dayIn } from "./frame.js";

/** @import { Invitation } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

export const roleOptions = () =>
  ["member", "referee", "secretary", "owner"].map((value) => ({
    value,
    label: t(`clubs.role_${value}`),
  }));

/** @param {OpenClub} club */
export async function invitationsPanel(club) {
  const url = `${club.url}/invitations`;
  /** @type {{items: Invitation[]}} */
  const { items } = await api.get(url);
  const open = items.map(({ id, role, expires_at }) => ({
    title: t(`clubs.role_${role}`),
    detail: t("clubs.valid_until", { day: dayIn(club, expires_at) }),
    end: button(t("clubs.revoke"), () => api.delete(`${url}/${id}`).then(redraw), {
      kind: "small",
    }),
  }));
  /** @param {Record<string, string>} values */
  async function onSubmit(values) {
    const invitation = await api.post(url, values);
    await redraw();
    await showCode(invitation);
  }
  const roles = roleOptions().filter(({ value }) => value === "member" || club.role === "owner");
  return panel(
    t("clubs.invitations"),
    open.length > 0 && list(open),
    form(
      { submit: t("clubs.invite"), onSubmit },
      field(
        { label: t("clubs.invite_as"), pointer: "/role", hint: t("clubs.invite_hint") },
        select(roles, "member", { name: "role" }),
      ),
    ),
  );
}

/** @param {Invitation} invitation */
async function showCode({ code }) {
  const value = `${location.origin}/#/invitation/${code}`;
  // The code is shown only once, so it must not depend on its picture.
  const picture = await qrCode(value, t("clubs.qr")).catch(() => null);
  const link = h("input", { readonly: true, value });
  link.onfocus = () => link.select();
  dialog(t("clubs.code"), () => [
    picture,
    h("p", { class: "code" }, code),
    field({ label: t("clubs.link"), hint: t("clubs.code_hint") }, link),
  ]);
}
