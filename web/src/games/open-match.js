// A match on the screen: the client's, with the table that its page was drawn for.

import { same } from "../../../client/src/values.js";
import { client } from "../shell/client.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { navigate, redraw } from "../shell/router.js";
import { Table } from "./table.js";

/** @import { LiveMatch } from "../../../client/src/live-match.js" */
/** @typedef {LiveMatch & {table: Table, onChange: () => void}} OpenMatch */

/** Names the tournament's table that last went away while this tab showed it. */
const RESEATED = "jasskeeper.reseated";

export const OpenMatch = {
  /** @type {(id: string, signal: AbortSignal) => Promise<OpenMatch>} */
  open: (id, signal) =>
    client.openMatch(id, signal).then(onScreen, (error) => {
      const isGone = error instanceof ApiError && error.status === 404;
      throw isGone && sessionStorage.getItem(RESEATED) === id
        ? new ApiError(404, { detail: t("pad.reseated") })
        : error;
    }),

  /** @type {(token: string, signal: AbortSignal) => Promise<OpenMatch>} */
  watch: (token, signal) => client.watch(token, signal).then(onScreen),
};

/**
 * What shapes a page. All else changes without wiping what is being typed.
 * @param {LiveMatch} live
 */
function frameOf({ match, rights: { score, manage, place, club } }) {
  const names = match.players.map(({ name }) => name);
  return { id: match.id, names, day: match.club && match.played_at, score, manage, place, club };
}

/** @param {LiveMatch} live */
async function onScreen(live) {
  const frame = frameOf(live);
  const open = Object.assign(live, { table: await Table.of(live.match), onChange() {} });
  function show() {
    if (!live.isGone && same(frame, frameOf(live))) return open.onChange();
    if (live.isGone && frame.place) sessionStorage.setItem(RESEATED, frame.id);
    // After a mistaken rematch the table is back where it was.
    const before = live.isGone && live.match.follows;
    if (before && client.kept.get(before).match)
      return navigate(`/matches/${before}`, { replace: true });
    // Without its match the page asks again, and shows the server's refusal.
    redraw();
  }
  if (!live.signal.aborted) live.subscribe(show);
  return open;
}
