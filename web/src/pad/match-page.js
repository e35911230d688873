// The scorepad.

import { OpenMatch } from "../games/open-match.js";
import { keepAwake } from "../shell/awake.js";
import { client } from "../shell/client.js";
import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { fill, h, spoken } from "../shell/dom.js";
import { formatDate, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { badge, list, page, panel } from "../shell/page.js";
import { prefer, preferences } from "../shell/preferences.js";
import { isOutdated } from "../shell/release.js";
import { redraw } from "../shell/router.js";
import { amendingButtons } from "./amending.js";
import { conflict } from "./conflict.js";
import { entry } from "./entry.js";
import { eveningPanel, following, nextMatch } from "./next-match.js";
import { heldUp, notices } from "./notices.js";
import { recoveryOffer } from "./recovery-offer.js";
import { scoreSheet } from "./rounds.js";
import { boardOf } from "./rows.js";
import { goalOf, race, resultOf, slate, standingOf } from "./slate.js";
import { enterTotals, totalsActions } from "./totals.js";

/** @type {import("../shell/router.js").Page} */
export default async function matchPage({ params, query, signal }) {
  const open = await OpenMatch.open(params.match, signal);
  const { table } = open;
  const next = entry(open);
  const announcer = spoken();
  announcer.role = "status";
  const [standing, task, history] = ["standing", "next", "history"].map((name) =>
    h("div", { class: `stack ${name}` }),
  );
  const follow = following(open);
  const offer = recoveryOffer();
  let drawn = "";

  open.onChange = () => {
    const { match, waiting, left, online, kept } = open;
    const evening = [
      open.evening.map(({ totals, status, players }) => [totals, status, players]),
      open.sequel,
      heldUp(open),
    ];
    const state = JSON.stringify([
      match,
      waiting,
      left,
      online,
      client.outbox.hindrance?.code,
      kept.overruled,
      open.rights,
      evening,
    ]);
    follow();
    if (next.saving || state === drawn) return;
    drawn = state;
    const chart = race(table, match);
    fill(standing, slate(table, match), notices(open));
    fill(
      history,
      boardOf(table, match),
      scoreSheet(open),
      eveningPanel(open),
      chart && panel(t("pad.race"), chart),
    );
    fill(announcer, standingOf(table, match));
    const hadFocus = task.contains(document.activeElement);
    const refused = open.conflict;
    if (refused) fill(task, conflict(open, refused));
    else if (match.status !== "playing") fill(task, result(open), offer());
    else if (!open.rights.score) fill(task);
    else {
      next.draw();
      if (!task.contains(next.element)) fill(task, next.element);
    }
    if (hadFocus && !task.contains(document.activeElement)) task.querySelector("h2")?.focus();
  };
  open.onChange();
  keepAwake(signal);
  client.evenings.fetch(open.match);

  return page(
    {
      ...headingOf(open, query.get("from")),
      layout: "task",
      actions: [
        open.rights.score &&
          button(t("pad.share"), () => openShare(open), { icon: "qr", kind: "small" }),
        button(t("pad.menu"), () => menu(open), { icon: "more", kind: "plain round" }),
      ],
    },
    h("div", { class: "pad" }, standing, task, history),
    announcer,
  );
}

/**
 * @param {OpenMatch} open
 * @param {string | null} filters of the club's history, where it was opened from that
 */
function headingOf({ table, match, rights: { place, club } }, filters) {
  if (!place) {
    const occasion = match.club ? [club?.name, formatDate(match.played_at)] : [];
    const subtitle = [goalOf(table), ...occasion].filter(Boolean).join(" · ");
    const history = club && `/clubs/${club.id}/history${filters ? `?${filters}` : ""}`;
    return { title: table.game.name, subtitle, back: history ?? "/" };
  }
  const session = t("pad.session_number", { number: place.session });
  const unbroken = (/** @type {string} */ text) => text.replace(/ (?=\d)|(?<=\d) /g, "\u00a0");
  return {
    title: t("pad.table_number", { number: place.table }),
    subtitle: [place.name, ...[session, goalOf(table)].map(unbroken)].join(" · "),
    back: place.tournament ? `/tournaments/${place.tournament}?session=${place.session}` : "/",
  };
}

/**
 * Sharing needs the server anyway, so its code can wait until it is asked for.
 * @param {OpenMatch} open
 */
async function openShare(open) {
  await client.http.send("GET", "/healthz");
  if (await isOutdated()) return location.reload();
  (await import("./share.js")).share(open);
}

/** @param {OpenMatch} open */
function result(open) {
  const { table, match, rights } = open;
  return h(
    "section",
    { class: "panel result", "data-side": match.winner },
    match.winner != null && icon("trophy"),
    h("h2", { tabindex: -1 }, resultOf(table, match)),
    reasonOf(match).map(({ text }) => h("p", {}, text)),
    nextMatch(open),
    rights.place?.tournament &&
      h(
        "a",
        { class: "button primary", href: `#/tournaments/${rights.place.tournament}/ranking` },
        t("pad.to_ranking"),
      ),
    rights.totals && match.totals_only && totalsActions(open),
    rights.abandon && match.status === "abandoned" && button(t("pad.resume"), open.resume),
  );
}

/**
 * Why the match ended as it did, where the totals do not show it.
 * @param {import("../schema.js").Match} match
 */
const reasonOf = ({ rounds }) =>
  (rounds?.findLast(({ counted }) => counted)?.notes ?? []).filter(({ code }) =>
    ["false_claim", "went_out"].includes(code),
  );

/** @param {OpenMatch} open */
function menu(open) {
  const { match } = open;
  async function abandon() {
    const question = {
      title: t("pad.abandon"),
      text: t(open.rights.place ? "pad.abandon_table_text" : "pad.abandon_text"),
    };
    if (await confirmed({ ...question, action: t("pad.abandon") })) {
      await open.abandon();
    }
  }
  const bids = h("input", { type: "checkbox", checked: preferences().bids === "recorded" });
  bids.onchange = () => {
    prefer({ bids: bids.checked ? "recorded" : "skipped" });
    redraw();
  };
  dialog(t("pad.menu"), (close) => [
    list([
      { title: t("pad.board"), href: `#/matches/${match.id}/board` },
      { title: t("pad.history"), href: `#/matches/${match.id}/history` },
      { title: t("games.read_rules"), href: `#/games/${match.game}?match=${match.id}` },
      ...(open.rights.dispute && match.status === "playing"
        ? [
            {
              title: t("pad.dispute_running"),
              href: `#/matches/${match.id}/rounds/${match.next_round}/dispute`,
            },
          ]
        : []),
      { title: t("pad.display"), href: "#/account" },
      ...(match.disputes ?? []).map(({ id, round, reason, status }) => ({
        title: t("pad.dispute_on", { number: round }),
        detail: reason,
        end: status === "open" && badge("warn", t("pad.disputed")),
        href: `#/matches/${match.id}/disputes/${id}`,
      })),
    ]),
    open.rights.score && open.table.field("bids") && field({ label: t("pad.record_bids") }, bids),
    open.rights.abandon &&
      match.status === "playing" &&
      button(t("pad.paper_totals"), () => {
        close();
        enterTotals(open, t("pad.paper_totals"));
      }),
    amendingButtons(open, close),
    open.rights.score &&
      match.status === "playing" &&
      button(t("pad.abandon"), () => abandon().then(close), { kind: "danger" }),
  ]);
}
