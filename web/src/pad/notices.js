// What the table should know beside the totals.

import { client } from "../shell/client.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { notice } from "../shell/page.js";
import { nameOf } from "../shell/people.js";
import { recall, remember } from "../shell/store.js";
import { isWalkover } from "./slate.js";

/** @import { OpenMatch } from "../games/open-match.js" */

/** @param {OpenMatch} open */
export function notices(open) {
  const { match } = open;
  const disputes = (match.disputes ?? []).filter(({ status }) => status === "open");
  const blocked = heldUp(open);
  const delay = !client.account.wasSignedOut && !blocked && delayOf(open);
  return [
    delay && notice("warn", h("p", { class: "with-icon" }, icon("offline"), delay)),
    blocked && notice("warn", h("a", { href: `#/matches/${blocked}` }, t("pad.held_up"))),
    match.status === "playing" &&
      open.sequel &&
      notice("info", h("a", { href: `#/matches/${open.sequel}` }, t("pad.to_next"))),
    overruled(open),
    clashes(open),
    finality(open),
    Boolean(match.carried) && notice("info", t("pad.carried", { points: Number(match.carried) })),
    disputes.map(({ id, round, written_totals }) =>
      notice(
        "warn",
        h(
          "a",
          { class: "with-icon", href: `#/matches/${match.id}/disputes/${id}` },
          icon("referee"),
          written_totals ? t("pad.totals_disputed") : t("pad.open_dispute", { number: round }),
        ),
      ),
    ),
  ];
}

/**
 * An earlier match of the evening whose open question keeps this one from being sent.
 * @param {OpenMatch} open
 */
export function heldUp({ match }) {
  const before = client.outbox.heldUpBy(match.id);
  return before && client.kept.get(before).outbox.some(({ problem }) => problem)
    ? before
    : undefined;
}

/** @param {OpenMatch} open */
const clashes = ({ match }) =>
  match.rounds?.flatMap(({ number, notes }) =>
    notes
      .filter(({ code }) => code === "row_clash")
      .map(({ text }) => notice("bad", `${t("pad.round", { number })}: ${text}`)),
  );

/** @param {OpenMatch} open */
function delayOf({ waiting, unscored, online }) {
  if (waiting.some(({ problem }) => problem)) return undefined;
  const { hindrance } = client.outbox;
  if (waiting.length > 0 && hindrance && online) return hindrance.message;
  if (unscored.length > 0) return t("pad.rounds_unscored", { count: unscored.length });
  const { size: count } = new Set(waiting.flatMap(({ number }) => number ?? []));
  if (count > 0) return t("pad.rounds_wait", { count });
  if (waiting.some(({ action }) => action === "enter_totals")) return t("pad.totals_wait");
  return online ? undefined : t("pad.no_reception");
}

/** @param {OpenMatch} open */
function overruled({ kept, match }) {
  if (!kept.overruled?.length) return undefined;
  const dismiss = () => client.kept.change(match.id, (kept) => ({ ...kept, overruled: [] }));
  return notice(
    "warn",
    kept.overruled.map(({ number, score }) =>
      h("p", {}, t("pad.overruled", { number, score: score.join(" : ") })),
    ),
    button(t("app.close"), dismiss, { kind: "small" }),
  );
}

/**
 * How firm a result is: changed, waiting to be confirmed, or closed; and who is to referee it.
 * @param {OpenMatch} open
 */
function finality(open) {
  const { match, rights } = open;
  const href = `#/matches/${match.id}/history`;
  const confirm = () => open.amend("post", "/confirm", { version: match.version });
  return [
    match.awaits_confirmation &&
      notice(
        "warn",
        h("p", {}, t("pad.unconfirmed")),
        rights.confirm && button(t("pad.confirm"), confirm, { kind: "primary small" }),
      ),
    rights.closed &&
      !rights.score &&
      notice("info", t(rights.dispute ? "pad.closed" : "pad.closed_to_you")),
    proposal(open),
    match.changed &&
      !isWalkover(open) &&
      h("a", { class: "with-icon", href }, icon("edit"), t("pad.see_changes")),
  ];
}

/**
 * Asks for this scorer's consent to a new referee, until they give it or decline.
 * @param {OpenMatch} open
 */
function proposal(open) {
  const { account, name } = open.rights.consent_to ?? {};
  const key = `declined.${open.match.id}`;
  if (!account || sessionStorage.getItem(key) === account) return undefined;
  const agree = () => open.amend("put", "/referee", { body: { account } });
  function decline() {
    sessionStorage.setItem(key, account ?? "");
    asking.remove();
  }
  const asking = notice(
    "warn",
    h("p", {}, t("pad.referee_proposed", { name: nameOf(account, name) })),
    h(
      "div",
      { class: "row" },
      button(t("pad.agree"), agree, { kind: "small" }),
      button(t("pad.decline"), decline, { kind: "small" }),
    ),
  );
  return asking;
}

/**
 * After a first match, a guest is offered the code that brings their matches to another phone.
 * @returns {() => HTMLElement} empty unless the server says that this is a guest without a code
 */
export function recoveryOffer() {
  const box = h("div", { hidden: true });
  /** @type {Promise<unknown> | undefined} */
  let asking;

  /** @param {import("../schema.js").Account} account */
  function show({ id, username, has_recovery_code }) {
    if (username || has_recovery_code || recall("no-recovery-code") === id) return;
    function decline() {
      remember("no-recovery-code", id);
      box.hidden = true;
    }
    const actions = [
      h("a", { class: "button small", href: "#/recovery-code" }, t("pad.recovery_get")),
      button(t("pad.not_now"), decline, { kind: "small plain" }),
    ];
    fill(
      box,
      notice("info", h("p", {}, t("pad.recovery_offer")), h("p", { class: "row" }, actions)),
    );
    box.hidden = false;
  }

  return () => {
    asking ??= client.api.get("/v1/account").then(show, () => (asking = undefined));
    return box;
  };
}
