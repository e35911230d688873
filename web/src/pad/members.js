import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge, list } from "../shell/page.js";
import { nameOf } from "../shell/people.js";
import { navigate } from "../shell/router.js";

/** @import { MatchAccess, MatchMember, MatchRights } from "../schema.js" */

/**
 * Who scores in a match, and who referees it.
 * @param {import("../games/open-match.js").OpenMatch} open
 * @param {() => void} close
 */
export async function members(open, close) {
  const { path } = open;
  const box = h("div", { class: "stack" });

  /** @param {string} account */
  async function handOver(account) {
    const title = t("pad.hand_over");
    if (!(await confirmed({ title, text: t("pad.hand_over_text"), action: title }))) return;
    await api.put(`${path}/owner`, { account });
    close();
  }

  /** @param {{account: string} | Record<string, string>} who */
  const appoint = (who) => open.amend("put", "/referee", { body: who }).then(draw);

  /**
   * @param {MatchMember} member
   * @param {MatchRights} rights
   */
  function row({ account, username, role, you }, rights) {
    const remove = () =>
      api.delete(`${path}/members/${account}`).then(you ? () => navigate("/") : draw);
    const dismiss = () => open.amend("delete", "/referee").then(draw);
    const withdraw = () => open.amend("delete", `/proposed-referee/${account}`).then(draw);
    /** @type {(is: boolean, label: string, deed: () => unknown) => false | Node} */
    const offer = (is, label, deed) => is && button(label, deed, { kind: "small" });
    const isProposed = account === open.match.proposed_referee;
    return {
      title: [nameOf(account, username), " ", you && badge("good", t("pad.you"))],
      detail: [
        isProposed ? t("pad.waits_for_consent") : t(`pad.role_${role}`),
        h(
          "span",
          { class: "row" },
          offer(rights.candidates.includes(account) && !you && !isProposed, t("pad.appoint"), () =>
            appoint({ account }),
          ),
          offer(rights.consent_to?.account === account, t("pad.agree"), () => appoint({ account })),
          offer(rights.appoint && isProposed, t("pad.withdraw_proposal"), withdraw),
          offer(rights.dismiss && role === "referee", t("pad.dismiss"), dismiss),
          offer(rights.hand_over && role === "player", t("pad.hand_over"), () => handOver(account)),
          offer(
            you ? role !== "owner" : rights.put_out.includes(account),
            t(you ? "pad.leave" : "pad.remove"),
            remove,
          ),
        ),
      ],
    };
  }

  async function draw() {
    /** @type {[MatchAccess, MatchRights]} */
    const [access, rights] = await Promise.all([
      api.get(`${path}/access`),
      api.get(`${path}/rights`),
    ]);
    fill(
      box,
      list(access.members.map((member) => row(member, rights))),
      rights.appoint && h("small", {}, t("pad.referee_joins")),
      rights.appoint &&
        rights.club &&
        form(
          { submit: t("pad.appoint"), kind: "", onSubmit: appoint },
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
