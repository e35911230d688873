import { allGames } from "../games/catalog.js";
import { api } from "../shell/api.js";
import { cardFace } from "../shell/cards.js";
import { button, field } from "../shell/controls.js";
import { copyOf, keepCopy } from "../shell/copies.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { loadEngine } from "../shell/engine.js";
import { form } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { badge, list, notice, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { hasSession } from "../shell/session.js";
import { explain } from "../shell/toast.js";
import { join } from "./join.js";
import { keptIds, keptMatch } from "./kept.js";
import { standing } from "./standing.js";

/** @import { GameDescription, Match, MatchSummary } from "../schema.js" */

export default function home() {
  const matches = h("div");
  // Someone who only looks needs no account yet.
  if (hasSession() || keptIds().length > 0) {
    drawMatches(matches).catch((error) => matches.append(notice("warn", explain(error))));
  }
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "hero" },
      h(
        "div",
        { class: "fan", "aria-hidden": "true" },
        cardFace("D6", "swiss"),
        cardFace("S9", "french"),
        cardFace("HJ", "swiss"),
        cardFace("HA", "french"),
      ),
      h("h1", { tabindex: -1 }, t("pad.welcome")),
      h("p", {}, t("pad.pitch")),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: "#/new" }, icon("add"), t("pad.new_match")),
        button(t("pad.join"), askForCode, { icon: "qr" }),
      ),
    ),
    matches,
  );
}

function askForCode() {
  const code = h("input", {
    class: "code",
    name: "code",
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  dialog(t("pad.join"), () =>
    form(
      { submit: t("pad.take_seat"), onSubmit: ({ code }) => join(code).then(navigate) },
      field({ label: t("pad.code"), hint: t("pad.code_hint"), pointer: "/code" }, code),
    ),
  );
}

/**
 * This device's matches at once, and the server's list when it comes.
 * @param {HTMLElement} box
 */
async function drawMatches(box) {
  const limit = 10;
  const waiting = keptIds().filter((id) => keptMatch(id).outbox.length > 0);
  const [games] = await Promise.all([allGames(), waiting.length > 0 && loadEngine()]);

  /**
   * @param {{items: MatchSummary[], next_cursor?: string}} listed
   * @param {string[]} ids of the matches that this device knows better than that list
   */
  function draw({ items, next_cursor: cursor }, ids) {
    async function more() {
      const next = await api.get("/v1/matches", { limit, cursor });
      draw({ ...next, items: [...items, ...next.items] }, ids);
    }
    const own = ids.flatMap((id) => standing(id, keptMatch(id)).match ?? []);
    const all = [...own, ...items.filter(({ id }) => !own.some((match) => match.id === id))];
    all.sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at));
    fill(
      box,
      all.length > 0 &&
        panel(
          t("pad.my_matches"),
          list(all.map((match) => row(match, games))),
          cursor && button(t("pad.older"), more, { id: "older" }),
        ),
    );
  }

  draw({ items: copyOf("matches")?.items ?? [] }, keptIds());
  if (!hasSession()) return;
  try {
    const listed = await api.get("/v1/matches", { limit });
    keepCopy("matches", listed);
    draw(listed, waiting);
  } catch (error) {
    if (!(error instanceof ApiError && error.passing && box.hasChildNodes())) throw error;
  }
}

/**
 * @param {MatchSummary | Match} match
 * @param {GameDescription[]} games
 */
function row({ id, game, players, totals, status, played_at, disputed }, games) {
  const sides = totals.map((_, side) =>
    players
      .filter((player) => player.side === side)
      .map(({ name }) => name)
      .join(" & "),
  );
  return {
    href: `#/matches/${id}`,
    title: sides.join(" – "),
    detail: [
      `${games.find((one) => one.id === game)?.name ?? game} · ${formatDate(played_at)} `,
      status === "playing" && badge("good", t("pad.playing")),
      status === "abandoned" && badge("info", t("pad.abandoned")),
      disputed && badge("warn", t("pad.disputed")),
      keptMatch(id).outbox.length > 0 && badge("warn", t("pad.waiting")),
    ],
    end: h("b", { class: "number" }, totals.map((total) => formatNumber(total)).join(" : ")),
  };
}
