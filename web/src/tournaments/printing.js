// What the pages that are made for the printer share.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { during, openEvening } from "./frame.js";

/** @import { TournamentSession } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/**
 * @param {Record<string, string>} params
 * @returns {Promise<[Evening, TournamentSession]>}
 */
export async function openSession(params) {
  const [evening, session] = await Promise.all([
    openEvening(params.tournament),
    api.get(`/v1/tournaments/${params.tournament}/sessions/${params.session}`),
  ]);
  return [during(evening, session), session];
}

/** @type {(evening: Evening, session: TournamentSession) => string} */
export const occasion = (evening, { number }) =>
  `${evening.name} · ${t("tournaments.session_number", { number })}`;

/**
 * @param {string} title
 * @param {Evening} evening
 * @param {TournamentSession} session
 * @param {import("../shell/dom.js").Children} children
 */
export const printablePage = (title, evening, session, ...children) =>
  page(
    {
      title,
      subtitle: occasion(evening, session),
      back: `${evening.path}?session=${session.number}`,
      actions: button(t("clubs.print"), () => print(), { kind: "primary", icon: "print" }),
    },
    children,
  );
