// `/embed/TOKEN`, the one page that other sites may frame. It has no router and no account, so
// nothing in it can be tapped to any effect.

import { Filters } from "../clubs/filters.js";
import { fill, h } from "../shell/dom.js";
import { ApiError } from "../shell/http.js";
import { loadMessages, t } from "../shell/i18n.js";
import { applyPreferences } from "../shell/preferences.js";
import { explain } from "../shell/toast.js";
import { clubTable, look } from "./published.js";
import { boardRanking } from "./standings.js";

const PAUSE_MS = 30_000;

applyPreferences();
await loadMessages("app", "clubs", "games", "regulations", "room", "tournaments");
const main = /** @type {HTMLElement} */ (document.getElementById("main"));
const filters = new Filters({ seasons: [], games: [] }, new URLSearchParams(location.search));

async function refresh() {
  try {
    const view = await look(location.pathname.split("/")[2], filters);
    const { board } = view;
    document.title = board?.name ?? view.series_table?.name ?? view.club;
    fill(
      main,
      h("h1", {}, document.title),
      board && h("p", {}, board.final ? t("tournaments.final") : t("tournaments.so_far")),
      board ? h("div", { class: "ranking" }, boardRanking(board)) : clubTable(view, filters),
    );
  } catch (error) {
    // A table that is a little old is better than none; one whose link has ended must go.
    const isPassing = error instanceof ApiError && error.passing && main.hasChildNodes();
    if (!isPassing) fill(main, h("p", {}, explain(error)));
  }
}

await refresh();
setInterval(() => document.hidden || refresh(), PAUSE_MS);
