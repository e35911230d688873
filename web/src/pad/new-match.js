import { isSameName } from "../../../client/src/evening.js";
import { allGames, describe } from "../games/catalog.js";
import { gamePicker } from "../games/picker.js";
import { client } from "../shell/client.js";
import { field, select } from "../shell/controls.js";
import { copyOf, freshOrCopy, keepCopy } from "../shell/copies.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form, refuseUnfit } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { page, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { recall, remember } from "../shell/store.js";
import { followOn, namesOf } from "./next-match.js";

/** @import { Options } from "../schema.js" */

/** @type {import("../shell/router.js").Page} */
export default async function newMatch({ query, signal }) {
  const after = query.get("after") ?? "";
  const before = client.kept.standing(after).match;
  const clubId = before?.club ?? query.get("club") ?? undefined;
  const [games, club] = await Promise.all([
    allGames({ brief: true }),
    clubId ? freshOrCopy(`setup.${clubId}`, () => clubOf(clubId)) : undefined,
  ]);
  // The same people tend to play the same game again.
  const draft = recall("draft.setup");
  const begun = draft?.query === String(query) && draft;
  const last = begun || (before ? setupOf(before) : copyOf("setup"));
  const game = games.find(({ id }) => id === last?.game) ?? games[0];
  /** @type {(game: string) => Options | undefined} */
  const usual = (id) => (club ? club.houseRules[id] : id === last?.game ? last.options : undefined);
  const setup = {
    game: game.id,
    seats: last?.seats ?? game.default_seats,
    options: { ...(begun || before ? last.options : usual(game.id)) },
  };
  let dealerSeat = String(last?.dealer ?? 0);
  // Whoever leaves to read the rules finds the form as it was.
  signal.addEventListener("abort", () => {
    const isReading = location.hash.startsWith("#/games/");
    remember(
      "draft.setup",
      isReading ? { ...setup, names, dealer: dealerSeat, query: String(query) } : null,
    );
  });
  /** @type {string[]} */
  const names = last?.names ?? [];
  const players = h("div", { class: "stack", "data-pointer": "/players" });
  /** @param {number} seat */
  const standIn = (seat) => t("pad.player", { number: seat + 1 });
  /** @param {number} seat */
  const nameOf = (seat) => names[seat]?.trim() || standIn(seat);

  let seated = "";
  /** By seat. They stay, since the sides may arrive while a name is being typed.
   * @type {HTMLInputElement[]} */
  const inputs = [];

  /** Who shares a score depends on the game, and in some on its house rules. */
  async function seatThem() {
    const { game: id, seats, options } = setup;
    const plain = games.find((one) => one.id === id) ?? game;
    const { tables } = plain.deck.length
      ? plain
      : await describe(id, options, seats).catch(() => plain);
    const sides = tables.find((table) => table.seats === seats)?.side_of_seat ?? [];
    if (id !== setup.game || seats !== setup.seats || seated === String(sides)) return;
    seated = String(sides);
    drawPlayers(sides);
  }

  /** @param {number[]} sides by seat */
  function drawPlayers(sides) {
    const dealer = select(
      sides.map((_, seat) => ({ value: String(seat), label: nameOf(seat) })),
      dealerSeat,
      { name: "dealer", onchange: () => (dealerSeat = dealer.value) },
    );
    const fields = sides.map((side, seat) => {
      const input = (inputs[seat] ??= h("input", {
        value: names[seat],
        maxlength: 100,
        required: Boolean(club),
        list: "known-players",
        autocomplete: "off",
        autocapitalize: "words",
      }));
      input.oninput = () => {
        names[seat] = input.value;
        dealer.options[seat].text = nameOf(seat);
      };
      const element = field({ label: standIn(seat), pointer: `/players/${seat}` }, input);
      element.dataset.side = String(side);
      return element;
    });
    fill(
      players,
      new Set(sides).size < sides.length && h("small", {}, t("pad.partners")),
      h("div", { class: "players" }, fields),
      field({ label: t("pad.first_dealer"), pointer: "/first_dealer" }, dealer),
    );
  }

  // The form stays on the screen until the pad has loaded.
  let hasStarted = false;

  /** @param {Record<string, string>} values */
  async function start({ dealer }) {
    await picker.drawn();
    if (hasStarted || !fields.reportValidity()) return;
    refuseUnfit(fields.querySelectorAll("input"));
    const table = {
      game: setup.game,
      options: setup.options,
      players: Array.from({ length: setup.seats }, (_, seat) => ({ name: nameOf(seat) })),
      first_dealer: Number(dealer),
    };
    if (!(await areAllMeant(table.players))) return;
    const id = await (before
      ? followOn(before, table)
      : client.createMatch({ ...table, club: clubId }));
    if (!id) return;
    keepCopy("setup", { ...setup, names });
    hasStarted = true;
    navigate(`/matches/${id}`, { replace: true });
  }

  await seatThem();
  const picker = gamePicker({ games, setup, usual, onChange: seatThem });
  // Wait for the house rules, or the start button would move under a thumb as they arrive.
  await picker.drawn();
  const fields = form(
    { submit: t("pad.start"), onSubmit: start },
    panel(t("pad.players"), players),
    h("section", { class: "panel", onchange: seatThem }, picker),
  );
  fields.classList.add("setup");
  return page(
    {
      title: t("pad.new_match"),
      subtitle: club?.name,
      back: before ? `/matches/${after}` : club ? `/clubs/${clubId}` : "/",
      layout: "narrow task",
    },
    fields,
    h(
      "datalist",
      { id: "known-players" },
      [
        ...new Set(club?.players ?? (before ? client.evenings.upTo(before).flatMap(namesOf) : [])),
      ].map((value) => h("option", { value })),
    ),
  );
}

/**
 * Two players may share a name. With three, ask whether it is a mistake.
 * @param {{name: string}[]} players
 */
function areAllMeant(players) {
  const alike = (/** @type {string} */ one) => players.filter(({ name }) => isSameName(name, one));
  const name = players.find(({ name }) => alike(name).length > 2)?.name;
  if (!name) return true;
  const text = t("pad.namesakes", { name, number: alike(name).length });
  return confirmed({ title: t("games.really"), text, action: t("pad.start") });
}

/** @param {import("../schema.js").Match} match */
function setupOf(match) {
  const names = namesOf(match);
  return {
    game: match.game,
    options: match.options,
    seats: names.length,
    names,
    dealer: match.next_dealer,
  };
}

/**
 * @param {string} id
 * @returns {Promise<{name: string, houseRules: Record<string, Options>, players: string[]}>}
 */
async function clubOf(id) {
  const path = `/v1/clubs/${encodeURIComponent(id)}`;
  const [club, players] = await Promise.all([
    client.api.get(path),
    client.api.get(`${path}/players`),
  ]);
  return {
    name: club.name,
    houseRules: club.house_rules ?? {},
    players: players.items.map((/** @type {{name: string}} */ { name }) => name),
  };
}
