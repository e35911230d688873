import { allGames } from "../games/catalog.js";
import { cardFace } from "../shell/cards.js";
import { client } from "../shell/client.js";
import { button, field } from "../shell/controls.js";
import { copyOf, keepCopy } from "../shell/copies.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { badge, list, notice, panel } from "../shell/page.js";
import { opensOffline, release } from "../shell/release.js";
import { navigate } from "../shell/router.js";
import { explain } from "../shell/toast.js";

/** @import { GameDescription, Match, MatchSummary } from "../schema.js" */

const EVENING_MS = 12 * 60 * 60 * 1000;

/** @type {import("../shell/router.js").Page} */
export default function home({ signal }) {
  const matches = h("div");
  const ready = h("small", { class: "muted", role: "status" });
  const sayIfReady = () => fill(ready, opensOffline() && t("pad.opens_offline"));
  release.addEventListener("change", sayIfReady, { signal });
  sayIfReady();
  const offer = h("div", { class: "offer" });
  /** @type {string | undefined} */
  let offered = "";
  function drawOffer() {
    const last = lastTable();
    if (offered === last?.id) return;
    offered = last?.id;
    fill(offer, last ? sameTable(last) : h("p", {}, t("pad.pitch")));
  }
  drawOffer();
  client.subscribe((news) => news === "match" && drawOffer(), signal);
  // Someone who only looks needs no account yet.
  if (client.account.isSignedIn || client.kept.ids.length > 0) {
    drawMatches(matches, signal).catch((error) => matches.append(notice("warn", explain(error))));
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
      offer,
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: "#/new" }, icon("add"), t("pad.new_match")),
        button(t("pad.join"), askForCode, { icon: "qr" }),
      ),
    ),
    matches,
    ready,
  );
}

/** The match whose score this device kept last, unless it is still being played. */
function lastTable() {
  const [last] = client.matches
    .filter(({ id, totals_only }) => {
      const { rights } = client.kept.get(id);
      return !totals_only && !rights?.place && (rights?.score ?? true);
    })
    .sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at));
  // Tonight's match is in the list below, to go on with.
  const isGoingOn =
    last?.status === "playing" && Date.now() - Date.parse(last.played_at) < EVENING_MS;
  return isGoingOn ? undefined : last;
}

/**
 * Starts a match with the same players, game and house rules.
 * @param {Match} last
 */
function sameTable(last) {
  const { game, options, next_dealer: first_dealer } = last;
  const players = last.players.map(({ name }) => ({ name }));
  // A guest at a club's table is no member, and starts a match of their own.
  const club = client.kept.get(last.id).rights?.club?.id;
  async function start() {
    const id = await client.createMatch({ game, options, players, first_dealer, club });
    navigate(`/matches/${id}`);
  }
  const names = players.map(({ name }) => name).join(", ");
  const about = h("small", {}, names);
  allGames({ brief: true }).then(
    (games) => fill(about, games.find(({ id }) => id === game)?.name, ": ", names),
    console.warn,
  );
  return button([t("pad.same_table"), " ", about], start, { kind: "again", icon: "play" });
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
  const join = async () => navigate(`/matches/${await client.join(code.value)}`);
  dialog(t("pad.join"), () =>
    form(
      { submit: t("pad.take_seat"), onSubmit: join },
      field({ label: t("pad.code"), hint: t("pad.code_hint"), pointer: "/code" }, code),
    ),
  );
}

/**
 * This device's matches at once, and the server's list when it comes.
 * @param {HTMLElement} box
 * @param {AbortSignal} signal
 */
async function drawMatches(box, signal) {
  const limit = 10;
  const [games] = await Promise.all([
    allGames({ brief: true }),
    client.waiting[0] && client.rules.load(),
  ]);
  /** @type {{items: MatchSummary[], next_cursor?: string}} */
  let listed = { items: copyOf("matches")?.items ?? [] };
  /** When the server's list was asked for. The device knows better what it has heard since. */
  let askedAt = 0;
  let drawn = "";

  async function more() {
    const next = await client.api.get("/v1/matches", { limit, cursor: listed.next_cursor });
    listed = { ...next, items: [...listed.items, ...next.items] };
    draw();
  }

  function draw() {
    const { waiting } = client;
    const own = client.matches.filter(
      ({ id }) => waiting.includes(id) || Number(client.kept.get(id).at) >= askedAt,
    );
    const all = [...own, ...listed.items.filter(({ id }) => !own.some((match) => match.id === id))];
    all.sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at));
    const state = JSON.stringify([all, waiting, listed.next_cursor]);
    if (state === drawn) return;
    drawn = state;
    fill(
      box,
      all.length > 0 &&
        panel(
          t("pad.my_matches"),
          list(all.map((match) => row(match, games))),
          listed.next_cursor && button(t("pad.older"), more, { id: "older" }),
        ),
    );
  }

  async function ask() {
    const now = Date.now();
    const answer = await client.api.get("/v1/matches", {
      limit: Math.max(limit, listed.items.length),
    });
    if (now < askedAt) return;
    [listed, askedAt] = [answer, now];
    keepCopy("matches", { items: answer.items.slice(0, limit) });
    draw();
    // Safari clears its storage after a week, which is just when the table meets again.
    const [newest] = answer.items;
    if (newest && client.kept.ids.length === 0) await client.puller.pull(newest.id);
  }

  draw();
  client.subscribe((news) => {
    if (news === "match") draw();
    if (news === "changes") ask().catch(console.warn);
  }, signal);
  if (!client.account.isSignedIn) return;
  try {
    await ask();
  } catch (error) {
    if (!(error instanceof ApiError && error.passing && box.hasChildNodes())) throw error;
  }
}

/**
 * @param {MatchSummary | Match} match
 * @param {GameDescription[]} games
 */
function row(match, games) {
  const { id, game, players, totals, winner, status, played_at, disputed } = match;
  const walkover =
    "walkover" in match ? match.walkover : client.kept.get(id).rights?.place?.walkover;
  const sides = totals.map((_, side) =>
    players
      .filter((player) => player.side === side)
      .map(({ name }) => name)
      .join(" & "),
  );
  const hasPoints = winner == null || totals.some(Boolean);
  const score = hasPoints ? totals.map((total) => formatNumber(total)).join(" : ") : "–";
  return {
    href: `#/matches/${id}`,
    title: sides.join(" – "),
    detail: [
      `${games.find((one) => one.id === game)?.name ?? game} · ${formatDate(played_at)} `,
      status === "playing" && badge("good", t("pad.playing")),
      status === "abandoned" && badge("info", t(walkover ? "pad.walkover" : "pad.abandoned")),
      disputed && badge("warn", t("pad.disputed")),
      client.waiting.includes(id) && badge("warn", t("pad.waiting")),
    ],
    end: h("b", { class: "number" }, score),
  };
}
