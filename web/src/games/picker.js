import { suitSign } from "../shell/cards.js";
import { choice, field, group } from "../shell/controls.js";
import { fill, h, spoken, uniqueId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { describe, patternOf } from "./catalog.js";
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
 * @param {string[]} [about.recent] the games to put first
 * @param {boolean} [about.compact] a list in place of tiles
 */
export function gamePicker({ games, setup, onChange, usual, recent = [], compact }) {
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

  const rules = h("div");

  /** Some defaults depend on the number of players. */
  async function drawRules() {
    const [game, { seats }] = [current(), setup];
    const described =
      seats === game.default_seats
        ? game
        : await describe(game.id, undefined, seats).catch(() => game);
    if (game === current() && seats === setup.seats)
      fill(rules, houseRules(described, setup.options, usual?.(game.id)));
  }

  function drawDetails() {
    const game = current();
    drawRules();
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
            drawRules();
            onChange();
          },
        }),
      h("details", { class: "house-rules" }, h("summary", {}, t("games.house_rules")), rules),
    );
  }

  function gameList() {
    const option = (/** @type {GameDescription} */ { id, name }) =>
      h("option", { value: id, selected: id === setup.game }, name);
    const list = h(
      "select",
      {},
      grouped(games, recent).map(([label, games]) => h("optgroup", { label }, games.map(option))),
    );
    list.onchange = () => pick(list.value);
    return field({ label: t("games.game"), pointer: "/game" }, list);
  }

  function gameTiles() {
    const name = uniqueId();
    /** @param {GameDescription} game */
    const tile = (game) => ({
      value: game.id,
      label: [
        suitSign(game.suits[games.indexOf(game) % game.suits.length].id, patternOf(game)),
        h("span", {}, game.name, " ", h("small", {}, seatRange(game))),
      ],
    });
    const groups = grouped(games, recent).map(([label, games]) =>
      choice({ label, kind: "tiles", options: games.map(tile), value: setup.game, onChange: pick }),
    );
    // Under one name they are one choice.
    for (const input of groups.flatMap((tiles) => [...tiles.querySelectorAll("input")]))
      input.name = name;
    return group(
      { label: spoken(t("games.game")), pointer: "/game" },
      h("div", { class: "stack" }, groups),
    );
  }

  drawDetails();
  return h("div", { class: "stack" }, compact ? gameList() : gameTiles(), details);
}

/**
 * The recent games, and then the others under the names of their groups.
 * @param {GameDescription[]} games
 * @param {string[]} recent
 * @returns {[string, GameDescription[]][]}
 */
function grouped(games, recent) {
  const first = recent.flatMap((id) => games.find((game) => game.id === id) ?? []);
  const groups = new Map(first.length ? [[t("games.last_played"), first]] : []);
  for (const game of games.filter((game) => !first.includes(game))) {
    groups.set(game.group.name, [...(groups.get(game.group.name) ?? []), game]);
  }
  return [...groups];
}

/** @param {GameDescription} game */
const seatRange = ({ seats }) =>
  t("games.for_players", { seats: [...new Set([seats[0], seats.at(-1)])].join("–") });
