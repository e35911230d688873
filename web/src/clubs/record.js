// One player's page.

import { patternOf } from "../games/catalog.js";
import { api } from "../shell/api.js";
import { isSuit, suitName, suitSign } from "../shell/cards.js";
import { lineChart } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { empty, page, panel, table } from "../shell/page.js";
import { formatRating, ratingChange, tallyColumn } from "./figures.js";
import { Filters } from "./filters.js";
import { dayIn, openClub, playerLink } from "./frame.js";

/** @import { ContractRecord, PlayerRecord, SharedRecord } from "../schema.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { OpenClub } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function recordPage({ params, query }) {
  const club = await openClub(params.club);
  const filters = new Filters(club, query);
  /** @type {PlayerRecord} */
  const record = await api.get(`${club.url}/players/${params.player}/record`, filters.scope);

  /** @type {(title: string, rows: SharedRecord[]) => Child} */
  const company = (title, rows) =>
    rows.length > 0 &&
    panel(
      title,
      table(
        title,
        [
          { label: t("clubs.player"), cell: (row) => playerLink(club, row.player, filters.kept) },
          { ...tallyColumn("played"), spare: true },
          tallyColumn("won"),
          tallyColumn("lost"),
        ],
        rows,
      ),
    );

  const history = `#${club.path}/history${filters.kept ? `${filters.kept}&` : "?"}`;
  const actions = h(
    "a",
    { class: "button small", href: `${history}player=${record.player.id}` },
    t("clubs.matches"),
  );
  const back = club.path + filters.kept;
  return page(
    { title: record.player.name, subtitle: club.name, back, actions, layout: "wide" },
    filters.bar(),
    record.played === 0
      ? empty("trophy", t("clubs.no_results"))
      : [
          summary(club, record),
          h(
            "div",
            { class: "columns", style: { "--column": "24rem" } },
            record.rounds > 0 && stack(contracts(club, record, filters.scope.game), melds(record)),
            stack(
              company(t("clubs.partners"), record.partners),
              company(t("clubs.opponents"), record.opponents),
            ),
          ),
        ],
  );
}

/** @param {Child[]} panels */
const stack = (...panels) => h("div", { class: "stack" }, panels);

/** @param {[string, Child][]} pairs */
const figures = (pairs) =>
  h(
    "dl",
    { class: pairs.length % 2 ? "figures" : "figures paired" },
    pairs.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
  );

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) => formatNumber(part / whole, { style: "percent" });

/**
 * @param {OpenClub} club
 * @param {PlayerRecord} record
 */
function summary(club, { played, won, points_for, rating, rating_change, ratings }) {
  const start = rating - rating_change;
  return panel(
    t("clubs.form"),
    figures([
      [t("clubs.rating"), [formatRating(rating), ratingChange(rating_change)]],
      [t("clubs.tally_played"), formatNumber(played)],
      [t("clubs.tally_won"), [formatNumber(won), h("small", {}, ` ${share(won, played)}`)]],
      [t("clubs.average"), formatNumber(Math.round(points_for / played))],
    ]),
    lineChart({
      label: t("clubs.rating_chart", { from: formatRating(start), to: formatRating(rating) }),
      lines: [[start, ...ratings.map((point) => point.rating)]],
      steps: ["", ...ratings.map((point) => dayIn(club, point.played_at, "short"))],
    }),
  );
}

/**
 * @param {OpenClub} club
 * @param {PlayerRecord} record
 * @param {string} [chosen] the game
 */
function contracts({ games }, record, chosen) {
  const pattern = patternOf(games.find(({ id }) => id === chosen) ?? games[0]);
  /** @param {ContractRecord} row */
  const trump = ({ trump }) =>
    isSuit(trump)
      ? h("span", { class: "row" }, suitSign(trump, pattern), suitName(trump, pattern))
      : games.flatMap((game) => game.contracts).find(({ id }) => id === trump)?.name;
  const declared = record.contracts.reduce((sum, row) => sum + row.declared, 0);
  return panel(
    t("clubs.contracts"),
    h("p", { class: "muted" }, t("clubs.declared_in", { declared, count: record.rounds })),
    declared > 0 &&
      table(
        t("clubs.contracts"),
        [
          { label: t("clubs.trump"), cell: trump },
          { label: t("clubs.declared"), cell: (row) => row.declared, numeric: true },
          { label: t("clubs.made"), cell: (row) => row.made, numeric: true },
          {
            label: t("clubs.share"),
            cell: (row) => share(row.made, row.declared),
            numeric: true,
            spare: true,
          },
        ],
        record.contracts,
      ),
  );
}

/** @param {PlayerRecord} record */
const melds = ({ melds }) =>
  panel(
    t("games.melds"),
    figures([
      [t("clubs.runs"), formatNumber(melds.runs)],
      [t("clubs.fours"), formatNumber(melds.fours)],
      [t("clubs.belas"), formatNumber(melds.belas)],
    ]),
  );
