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
import { fetchLater } from "../shell/release.js";
import { redraw } from "../shell/router.js";
import { amendingButtons } from "./amending.js";
import { conflict } from "./conflict.js";
import { entry } from "./entry.js";
import { eveningPanel, following, nextMatch } from "./next-match.js";
import { heldUp, notices, recoveryOffer } from "./notices.js";
import { lastEntry, scoreSheet } from "./rounds.js";
import { boardOf } from "./rows.js";
import { goalOf, hasZ, race, resultOf, slate, standingOf, totalsNow } from "./slate.js";
import { enterTotals, totalsActions } from "./totals.js";
import { zHalf } from "./z-slate.js";

/** @type {import("../shell/router.js").Page} */
export default async function matchPage({ params, query, signal }) {
  const open = await OpenMatch.open(params.match, signal);
  const { table } = open;
  const next = entry(open, () => {
    showZ(wantsZ());
    scrollTo(0, 0);
    task.querySelector("h2")?.focus({ preventScroll: true });
  });
  const announcer = spoken();
  announcer.role = "status";
  const [standing, task, history] = ["standing", "next", "history"].map((name) =>
    h("div", { class: `stack ${name}` }),
  );
  const last = h("div", { class: "last-entry" });
  const screen = h("div", { class: "screen" }, standing, task);
  const follow = following(open);
  const offer = recoveryOffer();
  let drawn = "";
  const wantsZ = () => hasZ(table) && preferences().slate === "z";
  let isZ = wantsZ();

  /** @param {boolean} shown */
  function showZ(shown) {
    [isZ, drawn] = [shown, ""];
    open.onChange();
  }

  const zSwitch = button(
    t("pad.z_slate"),
    () => {
      prefer({ slate: isZ ? "keypad" : "z" });
      showZ(!isZ);
    },
    { icon: "z", kind: "plain round" },
  );

  /** @param {number} side */
  const half = (side) =>
    zHalf(open.match, next.editor, side, () => {
      showZ(false);
      const boxes = `[data-pointer="/${table.game.count_field}"] input`;
      /** @type {HTMLElement} */ (task.querySelectorAll(boxes)[side]).focus();
    });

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
    const refused = open.conflict;
    const isEntering = !refused && match.status === "playing" && open.rights.score;
    const liesOpen = isEntering && isZ;
    if (isEntering) next.draw();
    zSwitch.hidden = !isEntering || !hasZ(table);
    zSwitch.ariaPressed = String(liesOpen);
    screen.classList.toggle("entering", isEntering);
    fill(last, lastEntry(open));
    const remarks = [notices(open), isEntering && goingOut(open, next)];
    fill(
      standing,
      liesOpen ? [half(1), last, remarks, half(0)] : [slate(table, match), last, remarks],
    );
    fill(
      history,
      boardOf(table, match),
      scoreSheet(open),
      eveningPanel(open),
      chart && panel(t("pad.race"), chart),
    );
    fill(announcer, standingOf(table, { totals: totalsNow(match) }));
    const hadFocus = task.contains(document.activeElement);
    if (refused) fill(task, conflict(open, refused));
    else if (match.status !== "playing") fill(task, result(open), offer());
    else if (!isEntering || liesOpen) fill(task);
    else if (!task.contains(next.element)) fill(task, next.element);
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
        zSwitch,
        open.rights.score &&
          button(t("pad.share"), () => openShare(open), { icon: "qr", kind: "plain round" }),
        button(t("pad.menu"), () => menu(open), { icon: "more", kind: "plain round" }),
      ],
    },
    h("div", { class: "pad" }, screen, history),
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

/** @param {OpenMatch} open */
const openShare = async (open) => (await fetchLater(() => import("./share.js")))?.share(open);

/**
 * A side whose Weis or Stöck has taken it to the target need not play the round.
 * @param {OpenMatch} open
 * @param {ReturnType<typeof entry>} next
 */
function goingOut({ table, match }, next) {
  const { target } = table.game.goal;
  const isOut = (/** @type {number} */ total, /** @type {number} */ side) =>
    total >= Number(target) && match.totals[side] < Number(target);
  const side = totalsNow(match).findIndex(isOut);
  // Without a trick, a side's melds may still be lost.
  if (side < 0 || !table.field("went_out") || table.options.trickless_melds !== "kept") return null;
  function goOut() {
    const { dealer, declarer, trump } = next.editor.draft;
    const nothing = { [table.game.count_field]: table.sides.map(() => 0) };
    return next.save({ dealer, declarer, trump, ...nothing, went_out: side });
  }
  return button(t("pad.go_out", { name: table.sides[side] }), goOut, { kind: "primary" });
}

/** @param {OpenMatch} open */
function result(open) {
  const { match, rights } = open;
  return h(
    "section",
    { class: "panel result", "data-side": match.winner },
    match.winner != null && icon("trophy"),
    h("h2", { tabindex: -1 }, resultOf(open)),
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
      ...(open.rights.dispute && (match.status === "playing" || match.totals_only)
        ? [
            {
              title: match.totals_only ? t("pad.dispute_totals") : t("pad.dispute_running"),
              href: `#/matches/${match.id}/rounds/${match.next_round}/dispute`,
            },
          ]
        : []),
      { title: t("pad.display"), href: "#/account" },
      ...(match.disputes ?? []).map(({ id, round, reason, status, written_totals }) => ({
        title: written_totals ? t("pad.totals_disputed") : t("pad.dispute_on", { number: round }),
        detail: reason,
        end: status === "open" && badge("warn", t("pad.disputed")),
        href: `#/matches/${match.id}/disputes/${id}`,
      })),
    ]),
    open.rights.score && open.table.field("bids") && field({ label: t("pad.record_bids") }, bids),
    open.rights.totals &&
      match.status === "playing" &&
      button(t("pad.paper_totals"), () => {
        close();
        enterTotals(open, t("pad.paper_totals"));
      }),
    amendingButtons(open, close),
    open.rights.abandon &&
      match.status === "playing" &&
      button(t("pad.abandon"), () => abandon().then(close), { kind: "danger" }),
  ]);
}
