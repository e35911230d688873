// The totals of a table that wrote on paper.

import { areMeant } from "../games/doubtful-totals.js";
import { api } from "../shell/api.js";
import { client } from "../shell/client.js";
import { field, group, numberIn } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form, refuseUnfit } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { numberField } from "./fields.js";
import { sidesOf, tableName } from "./seating.js";

/** @import { FinalTotals, TournamentSession, TournamentTable } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @param {{sheet_total?: number | null}} session */
export const sumHint = ({ sheet_total: total }) =>
  total ? t("tournaments.adds_up_to", { total }) : undefined;

/**
 * Whether the desk can enter or correct its totals, if need be in place of a phone's rounds.
 * @param {TournamentTable} table
 */
export const acceptsSheet = ({ takes_sheet, status, absent }) =>
  takes_sheet || (takes_sheet === false && status !== "finished" && !absent);

/** @param {TournamentTable} table */
const waitingFor = ({ match }) =>
  client.kept.get(match).outbox.filter(({ action, taken }) => action === "enter_totals" && !taken);

/**
 * @param {TournamentSession} session
 * @param {TournamentTable} table
 */
export function sheetFields(session, table) {
  const [names, sum] = [sidesOf(table), session.sheet_total];
  /** @type {number[] | false} */
  const written =
    waitingFor(table).at(-1)?.body.totals ?? (table.status === "finished" && table.totals);
  const totals = names.map((_, side) =>
    h("input", {
      value: written && String(written[side]),
      inputmode: "numeric",
      autocomplete: "off",
      required: true,
      onfocus: () => totals[side].select(),
    }),
  );
  if (sum) fillInTheLast(totals, sum);
  const allTricks = table.all_tricks?.map((count, side) =>
    numberField({ label: t("regulations.all_tricks_of", { name: names[side] }) }, count || null),
  );
  const reason = h("input", { autocomplete: "off" });
  const replaces = h("p", { class: "notice warn" }, t("games.replaces_rounds"));
  replaces.hidden = Boolean(table.takes_sheet);
  return {
    totals,
    replaces,
    elements: [
      replaces,
      group(
        { label: sumHint(session) ?? t("games.points"), pointer: "/totals" },
        h(
          "div",
          { class: "filters sheet-totals" },
          names.map((label, side) => field({ label, pointer: `/totals/${side}` }, totals[side])),
        ),
      ),
      allTricks &&
        group(
          { label: t("tournaments.criterion_all_tricks"), pointer: "/all_tricks" },
          h(
            "div",
            { class: "filters" },
            allTricks.map(({ element }) => element),
          ),
        ),
      table.status === "finished" &&
        field({ label: t("tournaments.reason"), pointer: "/reason" }, reason),
    ],
    /** Gives nothing if the user does not confirm an unlikely total. */
    async read() {
      const sheet = {
        totals: /** @type {number[]} */ (totals.map(numberIn)),
        all_tricks: /** @type {number[] | undefined} */ (allTricks?.map((one) => one.value() ?? 0)),
        reason: reason.value || undefined,
      };
      refuseUnfit(totals);
      return (await areMeant(session.options, sheet.totals)) ? sheet : undefined;
    },
  };
}

/**
 * Until someone types the last total themselves, it is what the others leave of the sum.
 * @param {HTMLInputElement[]} totals
 * @param {number} sum
 */
function fillInTheLast(totals, sum) {
  const [others, last] = [totals.slice(0, -1), totals[totals.length - 1]];
  let isTyped = false;
  last.addEventListener("input", () => (isTyped = last.value !== ""));
  function follow() {
    const rest = others.reduce((rest, input) => rest - Number(numberIn(input) ?? NaN), sum);
    if (!isTyped) last.value = rest >= 0 ? String(rest) : "";
  }
  for (const input of others) input.addEventListener("input", follow);
}

/**
 * Throws unless the server has the sheet, or it waits for reception.
 * @param {TournamentTable} table as whoever typed the sheet saw it
 * @param {FinalTotals} sheet
 */
export async function handIn(table, sheet) {
  const body = { ...sheet, replaces_rounds: !table.takes_sheet || undefined };
  const seen = { totals: table.totals, winner: table.winner };
  const fate = await client.outbox.write(table.match, { action: "enter_totals", body, seen });
  if (fate !== "disputed") return fate;
  const problem = client.kept.get(table.match).outbox.find((one) => one.problem)?.problem;
  throw problem ? client.http.refusal(problem) : new ApiError(409, {});
}

/**
 * @param {Evening} evening
 * @param {TournamentSession} session
 * @param {TournamentTable} table
 */
export function enterSheet(evening, session, table) {
  const { elements, totals, replaces, read } = sheetFields(session, table);
  totals[0].autofocus = true;

  /** After a refusal, the next try is made on the table as it now stands. */
  async function lookAgain() {
    /** @type {TournamentSession} */
    const now = await api.get(`${evening.url}/sessions/${session.number}`).catch(() => session);
    const found = now.tables.find(({ match }) => match === table.match);
    if (found && acceptsSheet(found)) table = found;
    replaces.hidden = Boolean(table.takes_sheet);
  }

  /** @param {() => void} close */
  async function save(close) {
    const sheet = await read();
    if (!sheet) return;
    const fate = await handIn(table, sheet).catch(async (error) => {
      await lookAgain();
      throw error;
    });
    close();
    if (fate === "saved") await redraw();
  }

  const title = `${tableName(table)} · ${t("tournaments.session_number", { number: session.number })}`;
  dialog(title, (close) =>
    form({ submit: t("clubs.save"), onSubmit: () => save(close) }, elements),
  );
}

/**
 * Marks a table whose sheet is still on this device.
 * @param {TournamentTable} table
 */
export function waitingSheet(table) {
  const waiting = waitingFor(table);
  if (waiting.some(({ problem }) => problem)) return badge("bad", t("tournaments.sheet_refused"));
  const totals = waiting.at(-1)?.body.totals.join(" : ");
  return totals && badge("warn", t("tournaments.sheet_waits", { totals }));
}

/**
 * Whether its sheet has yet to be typed, or typed again.
 * @param {TournamentTable} table
 */
export const isMissing = (table) =>
  table.status === "playing" && waitingFor(table).every(({ problem }) => problem);
