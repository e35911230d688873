import { suitSign } from "../shell/cards.js";
import { choice, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { patternOf } from "./catalog.js";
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
 * @param {boolean} [about.compact] a list in place of tiles
 */
export function gamePicker({ games, setup, onChange, usual, compact }) {
  const details = h("div", { class: "stack" });
  const current = () => games.find(({ id }) => id === setup.game) ?? games[0];

  /** @param {string} id */
  function pick(id) {
    setup.game = id;
    setup.seats = current().default_seats;
    setup.options = { ...usual?.(id) };
    drawDetails();
    onChange();
  }

  function drawDetails() {
    const game = current();
    fill(
      details,
      !compact &&
        h(
          "p",
          { class: "muted" },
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
            onChange();
          },
        }),
      h(
        "details",
        { class: "house-rules" },
        h("summary", {}, t("games.house_rules")),
        houseRules(game, setup.options),
      ),
    );
  }

  function gameList() {
    const options = games.map(({ id, name }) => ({ value: id, label: name }));
    const list = select(options, setup.game);
    list.onchange = () => pick(list.value);
    return field({ label: t("games.game"), pointer: "/game" }, list);
  }

  const gameTiles = () =>
    choice({
      label: t("games.game"),
      pointer: "/game",
      kind: "tiles",
      options: games.map((game, index) => ({
        value: game.id,
        label: [
          suitSign(game.suits[index % game.suits.length].id, patternOf(game)),
          h("span", {}, game.name, " ", h("small", {}, seatRange(game))),
        ],
      })),
      value: setup.game,
      onChange: pick,
    });

  drawDetails();
  return h("div", { class: "stack" }, compact ? gameList() : gameTiles(), details);
}

/** @param {GameDescription} game */
const seatRange = ({ seats }) =>
  t("games.for_players", { seats: [...new Set([seats[0], seats.at(-1)])].join("–") });
