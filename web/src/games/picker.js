import { choice, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { describe } from "./catalog.js";
import { houseRules } from "./options.js";

/** @import { GameDescription, Options } from "../schema.js" */

/** @typedef {{game: string, seats: number, options: Options}} Setup */

/**
 * A game, its number of players and its house rules.
 * @param {object} about
 * @param {GameDescription[]} about.games
 * @param {Setup} about.setup changed in place
 * @param {() => void} about.onChange called when the game or the number of players changes
 * @param {(game: string) => Options | undefined} [about.usual] the house rules a game starts with
 * @param {boolean} [about.compact] for a page that is about something else: every rule is folded away
 */
export function gamePicker({ games, setup, onChange, usual, compact }) {
  const details = h("div", { class: "stack" });
  const rules = h("div");
  let drawing = Promise.resolve();
  const current = () => games.find(({ id }) => id === setup.game) ?? games[0];

  /** Some defaults depend on the number of players, and a brief description has none. */
  async function drawRules() {
    const [game, { seats }] = [current(), setup];
    // What was typed into the last game's fields meanwhile would be lost.
    fill(rules);
    const described =
      seats === game.default_seats && game.rules.length > 0
        ? game
        : await describe(game.id, undefined, seats).catch(() => game);
    if (game === current() && seats === setup.seats)
      fill(rules, houseRules(described, setup.options, usual?.(game.id), compact ? "all" : "most"));
  }

  function drawDetails() {
    const game = current();
    drawing = drawRules();
    fill(
      details,
      !compact &&
        h(
          "small",
          {},
          `${game.summary} `,
          h("a", { href: `#/games/${game.id}` }, t("games.read_rules")),
        ),
      game.seats.length > 1 &&
        choice({
          label: t("games.seats"),
          pointer: "/seats",
          options: game.seats.map((value) => ({ value, label: value })),
          value: setup.seats,
          onChange(seats) {
            setup.seats = seats;
            drawing = drawRules();
            onChange();
          },
        }),
      rules,
    );
  }

  /** @param {string} label */
  const group = (label) =>
    h(
      "optgroup",
      { label },
      games
        .filter(({ group }) => group.name === label)
        .map(({ id, name }) => h("option", { value: id, selected: id === setup.game }, name)),
    );
  const list = h("select", {}, [...new Set(games.map(({ group }) => group.name))].map(group));
  list.onchange = () => {
    setup.game = list.value;
    setup.seats = current().default_seats;
    setup.options = { ...usual?.(list.value) };
    drawDetails();
    onChange();
  };

  drawDetails();
  const game = field({ label: t("games.game"), pointer: "/game" }, list);
  return Object.assign(h("div", { class: "stack" }, game, details), {
    /** Settles once the game's house rules stand in the form. */
    drawn: () => drawing,
  });
}
