// The games as the server describes them. This app knows nothing else about any of them.

import { same } from "../../../client/src/values.js";
import { client } from "../shell/client.js";
import { copyOf, copyOrFresh } from "../shell/copies.js";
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
    async () =>
      (await client.rules.standIn(send("GET", "/v1/games", { query }).then(json), "games", {}))
        .items,
  );

/**
 * @param {string} id
 * @param {Options} [options] house rules, which change totals and the worth of melds
 * @param {number} [seats] in some games, the target and the auction depend on it
 * @returns {Promise<GameDescription>}
 */
export function describe(id, options, seats) {
  const key = `game.${SHAPE}.${language()}.${id}.${seats}`;
  /** @type {GameDescription | undefined} */
  const plain = copyOf(`${key}.undefined`);
  // A match names all its options, also where it has no house rule.
  const usual = plain?.options.map((option) => [option.name, option.default]);
  if (usual && same(options, Object.fromEntries(usual))) options = undefined;
  const query = { options: options && JSON.stringify(options), seats };
  return copyOrFresh(`${key}.${query.options}`, () =>
    client.rules.standIn(send("GET", `/v1/games/${id}`, { query }).then(json), "game", {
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
