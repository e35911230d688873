import { rankIndex } from "../shell/cards.js";
import { client } from "../shell/client.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page, panel, table } from "../shell/page.js";
import { recall } from "../shell/store.js";
import { describe, patternOf } from "./catalog.js";

/** @import { CardOrder, GameDescription, Options } from "../schema.js" */

/** @type {import("../shell/router.js").Page} */
export default async function rulesPage({ params, query }) {
  const id = query.get("match") ?? "";
  const { match } = client.kept.standing(id);
  const game = await describe(params.game, match?.options, match?.players.length);
  const setup = recall("draft.setup")?.query;
  const back = match ? `/matches/${id}` : `/new${setup ? `?${setup}` : ""}`;
  return page(
    { title: game.name, subtitle: game.summary, back },
    match && panel(t("games.house_rules"), houseRuleList(game, match.options)),
    game.card_values.length > 0 &&
      panel(
        t("games.card_values"),
        game.card_values.map((order) => cardValues(game, order)),
      ),
    game.melds.length > 0 &&
      panel(
        t("games.melds"),
        table(
          t("games.melds"),
          [
            { label: t("games.meld"), cell: (meld) => meld.name },
            { label: t("games.points"), cell: (meld) => meld.points, numeric: true },
          ],
          game.melds,
        ),
      ),
    panel(
      t("games.rules"),
      game.rules.map(({ text }) => h("p", {}, text)),
    ),
  );
}

/**
 * @param {GameDescription} game
 * @param {CardOrder} order
 */
function cardValues(game, { name, cards }) {
  const columns = cards.map(({ rank, points }) => ({
    label: rankIndex(rank, patternOf(game)),
    cell: () => points,
    numeric: true,
  }));
  return h("div", {}, h("h3", {}, name), table(name, columns, [null]));
}

/**
 * @param {GameDescription} game
 * @param {Options} options
 */
function houseRuleList(game, options) {
  const rows = game.options.map(({ name, label, choices }) => {
    /** @type {(value: unknown) => string} */
    const word = (value) => {
      if (typeof value === "boolean") return value ? t("games.yes") : t("games.no");
      if (Array.isArray(value)) return value.map(word).join(", ") || "–";
      if (value instanceof Object && "factor" in value)
        return Object.values(value).map(word).join(" ×");
      if (value instanceof Object) {
        return Object.entries(value)
          .map(([id, number]) => `${word(id)} ${number}`)
          .join(", ");
      }
      return choices.find(({ id }) => id === value)?.name ?? String(value);
    };
    return (
      options[name] != null && h("div", {}, h("dt", {}, label), h("dd", {}, word(options[name])))
    );
  });
  return h("dl", { class: "facts" }, rows);
}
