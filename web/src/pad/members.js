import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge, list } from "../shell/page.js";
import { nameOf } from "../shell/people.js";
import { navigate } from "../shell/router.js";

/** @import { MatchAccess, MatchMember } from "../schema.js" */

/**
 * Who scores in a match, and who referees it.
 * @param {import("../games/open-match.js").OpenMatch} open
 * @param {() => void} close
 */
export async function members({ path, rights }, close) {
  const box = h("div", { class: "stack" });

  /** @param {string} account */
  async function handOver(account) {
    const title = t("pad.hand_over");
    if (!(await confirmed({ title, text: t("pad.hand_over_text"), action: title }))) return;
    await api.put(`${path}/owner`, { account });
    close();
  }

  /**
   * @param {MatchMember} member
   * @param {boolean} isOwner
   */
  function row({ account, username, role, you }, isOwner) {
    const remove = () =>
      api.delete(`${path}/members/${account}`).then(you ? () => navigate("/") : draw);
    return {
      title: [nameOf(account, username), " ", you && badge("good", t("pad.you"))],
      detail: t(`pad.role_${role}`),
      end: [
        isOwner &&
          role === "player" &&
          button(t("pad.hand_over"), () => handOver(account), { kind: "small" }),
        role !== "owner" &&
          (you || rights.manage) &&
          button(you ? t("pad.leave") : t("pad.remove"), remove, { kind: "small" }),
      ],
    };
  }

  async function draw() {
    /** @type {MatchAccess} */
    const access = await api.get(`${path}/access`);
    const isOwner = access.members.some(({ you, role }) => you && role === "owner");
    fill(
      box,
      list(access.members.map((member) => row(member, isOwner))),
      rights.manage &&
        (isOwner || rights.rule) &&
        form(
          {
            submit: t("pad.appoint"),
            kind: "",
            onSubmit: (who) => api.put(`${path}/referee`, who).then(draw),
          },
          field(
            { label: t("pad.referee_name"), pointer: "/username" },
            h("input", { name: "username", required: true, autocapitalize: "none" }),
          ),
        ),
    );
  }

  await draw();
  return box;
}
