// A match from the old score book: its day, its players, and its totals or only its winner.

import { areMeant } from "../games/doubtful-totals.js";
import { gamePicker } from "../games/picker.js";
import { api } from "../shell/api.js";
import { field, group, numberIn, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
import { uuid } from "../shell/store.js";
import { toast } from "../shell/toast.js";
import { dayInput } from "./filters.js";

/**
 * @param {import("./frame.js").OpenClub} club
 * @param {import("../schema.js").ClubPlayer[]} players
 */
export function enterOldMatch(club, players) {
  const { games } = club;
  const usual = (/** @type {string} */ game) => club.house_rules[game];
  const [{ id: game, default_seats: seats }] = games;
  const setup = { game, seats, options: { ...usual(game) } };
  // No id of its own: the server's ids keep the matches of one day in the order of entry.
  const once = { headers: { "Idempotency-Key": uuid() } };
  const sides = h("div", { class: "stack" });
  /** @type {HTMLInputElement[]} */
  let names = [];
  /** @type {HTMLInputElement[]} */
  let totals = [];
  let winner = select([], "");

  function drawSides() {
    const tables = games.find(({ id }) => id === setup.game)?.tables;
    const sideOfSeat = tables?.find(({ seats }) => seats === setup.seats)?.side_of_seat ?? [];
    names = sideOfSeat.map(
      (_, seat) => names[seat] ?? h("input", { list: "club-players", autocomplete: "off" }),
    );
    totals = [...new Set(sideOfSeat)].map(
      (side) => totals[side] ?? h("input", { inputmode: "numeric" }),
    );
    /** @type {(total: HTMLInputElement, side: number) => HTMLElement} */
    const sideFields = (total, side) =>
      group(
        { label: t("clubs.side", { number: side + 1 }) },
        h(
          "div",
          { class: "side-fields" },
          names.map((name, seat) => {
            const label = seat === side ? t("clubs.player") : t("clubs.partner");
            return sideOfSeat[seat] === side && field({ label, pointer: `/players/${seat}` }, name);
          }),
          field({ label: t("games.points"), pointer: `/totals/${side}` }, total),
        ),
      );
    const winners = totals.map((_, side) => ({
      value: String(side),
      label: t("clubs.side", { number: side + 1 }),
    }));
    winner = select([{ value: "", label: t("clubs.winner_by_points") }, ...winners], winner.value);
    fill(
      sides,
      totals.map(sideFields),
      field(
        { label: t("clubs.winner_field"), pointer: "/winner", hint: t("clubs.winner_hint") },
        winner,
      ),
    );
  }

  /** @param {Record<string, string>} values */
  async function onSubmit({ day }) {
    const hasPoints = !winner.value || totals.some(({ value }) => value.trim());
    const match = {
      club: club.id,
      game: setup.game,
      options: setup.options,
      played_at: noonOf(day, club.time_zone),
      players: names.map(({ value }) => ({ name: value })),
      totals: hasPoints ? totals.map(numberIn) : [],
      winner: winner.value ? Number(winner.value) : undefined,
    };
    const target = games
      .find(({ id }) => id === setup.game)
      ?.options.find(({ name }) => name === "target");
    if (
      !setup.options.rounds &&
      !(await areMeant({ target: target?.default, ...setup.options }, match.totals))
    )
      return;
    await api.post("/v1/matches", match, once);
    sheet.close();
    toast(t("clubs.saved"));
    await redraw();
  }

  drawSides();
  const sheet = dialog(t("clubs.old_match"), () =>
    form(
      { submit: t("clubs.save"), onSubmit },
      field(
        { label: t("clubs.day"), pointer: "/played_at" },
        dayInput({ name: "day", required: true, max: tomorrow() }),
      ),
      gamePicker({ games, setup, onChange: drawSides, usual, compact: true }),
      sides,
      h(
        "datalist",
        { id: "club-players" },
        players.map(({ name, archived }) => !archived && h("option", { value: name })),
      ),
    ),
  );
}

/**
 * @param {string} day
 * @param {string} timeZone
 */
function noonOf(day, timeZone) {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const offset = /[+-]\d\d:\d\d/.exec(format.format(new Date(`${day}T12:00Z`)))?.[0];
  return `${day}T12:00:00${offset ?? "Z"}`;
}

/** No club's today is later, so a later day is a mistyped year. */
const tomorrow = () => new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
