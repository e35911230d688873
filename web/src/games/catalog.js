// The games as the server describes them. This app knows nothing else about any of them.

import { copyOrFresh } from "../shell/copies.js";
import { orEngine } from "../shell/engine.js";
import { json, send } from "../shell/http.js";
import { language } from "../shell/i18n.js";
import { preferences } from "../shell/preferences.js";

/** @import { GameDescription, Options } from "../schema.js" */

/** Part of a copy's key. Raise it when the app comes to need a field that older copies lack. */
const SHAPE = 2;

/**
 * @param {{brief?: true}} [query] `brief` is enough to name the games, and to choose one
 * @returns {Promise<GameDescription[]>}
 */
export const allGames = (query = {}) =>
  copyOrFresh(
    `games.${SHAPE}.${language()}${query.brief ? ".brief" : ""}`,
    async () => (await orEngine(send("GET", "/v1/games", { query }).then(json), "games", {})).items,
  );

/**
 * @param {string} id
 * @param {Options} [options] house rules, which change totals and the worth of melds
 * @param {number} [seats] in some games, the target and the auction depend on it
 * @returns {Promise<GameDescription>}
 */
export function describe(id, options, seats) {
  const query = { options: options && JSON.stringify(options), seats };
  return copyOrFresh(`game.${SHAPE}.${language()}.${id}.${seats}.${query.options}`, () =>
    orEngine(send("GET", `/v1/games/${id}`, { query }).then(json), "game", {
      game: id,
      options,
      seats,
    }),
  );
}

/** @param {GameDescription} game */
export function patternOf(game) {
  const { suits } = preferences();
  return (suits === "auto" ? game.pattern : suits) === "swiss" ? "swiss" : "french";
}

/**
 * 1 where points are good to have, and −1 where the lowest total wins.
 * @param {GameDescription} [game]
 */
export const signOf = (game) => (game?.goal.direction === "lowest" ? -1 : 1);
