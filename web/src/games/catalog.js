// The games as the server describes them. This app knows nothing else about any of them.

import { copyOrFresh } from "../shell/copies.js";
import { orEngine } from "../shell/engine.js";
import { json, send } from "../shell/http.js";
import { language } from "../shell/i18n.js";
import { preferences } from "../shell/preferences.js";

/** @import { GameDescription, Options } from "../schema.js" */

/** @returns {Promise<GameDescription[]>} */
export const allGames = () =>
  copyOrFresh(
    `games.${language()}`,
    async () => (await orEngine(send("GET", "/v1/games").then(json), "games", {})).items,
  );

/**
 * @param {string} id
 * @param {Options} [options] house rules, which change totals and the worth of melds
 * @returns {Promise<GameDescription>}
 */
export function describe(id, options) {
  const query = { options: options && JSON.stringify(options) };
  return copyOrFresh(`game.${language()}.${id}.${query.options}`, () =>
    orEngine(send("GET", `/v1/games/${id}`, { query }).then(json), "game", { game: id, options }),
  );
}

/** @param {GameDescription} game */
export function patternOf(game) {
  const { suits } = preferences();
  return (suits === "auto" ? game.pattern : suits) === "swiss" ? "swiss" : "french";
}
