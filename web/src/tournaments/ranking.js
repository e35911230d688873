import { closingNotice } from "../clubs/closing.js";
import { rankingActions } from "../clubs/publishing.js";
import { api } from "../shell/api.js";
import { button, field, numberIn, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { empty, list, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { uuid } from "../shell/store.js";
import { bracket } from "./bracket.js";
import {
  addStageButton,
  entrantOptions,
  eveningPage,
  followEvening,
  linkButton,
  namesOf,
  openEvening,
} from "./frame.js";
import { poll } from "../shell/poll.js";
import { fine, rankingTable } from "./standings.js";

/** @import { TournamentRanking } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function rankingPage({ params, signal }) {
  const evening = await openEvening(params.tournament);
  const penalties = h("div");
  await followEvening(evening, signal, () => {
    penalties.hidden = !evening.organises && evening.penalties.length === 0;
    fill(penalties, penaltiesPanel(evening));
  });
  if (evening.status === "open" && !(evening.knockout && evening.entrants.length > 1)) {
    return eveningPage(
      evening,
      "ranking",
      empty("trophy", t("tournaments.no_draw")),
      addStageButton(evening),
    );
  }
  const url = `${evening.url}/ranking`;
  const actions = rankingActions(url, {}, evening.host.keeps && { url: evening.url });
  const [title, closing] = [h("h2"), h("div")];
  const standings = h("div", { class: "ranking" });
  const brackets = h("span", {}, ` ${t("tournaments.sat_out_in_brackets")}`);
  const [rule, tree] = [h("span"), h("div")];
  /** @param {TournamentRanking} ranking */
  function show({ status, final, items, ...ranking }) {
    fill(rule, ranking.rule);
    fill(tree, bracket(ranking.bracket ?? [], evening.entrants));
    fill(title, final ? t("tournaments.final") : t("tournaments.so_far"));
    const closed_at = evening.closed_at;
    closing.hidden = status !== "finished" && !closed_at;
    fill(closing, closingNotice(evening.host, "evening", evening.url, { closed_at, final }));
    fill(
      standings,
      rankingTable(items, evening.ranking.by ?? "points", {
        sign: evening.sign,
        isKnockout: Boolean(evening.knockout),
      }),
    );
    brackets.hidden = !items.some(({ sessions }) =>
      sessions.some((one) =>
        one.attendance === "sat_out" ? one.outcome : one.attendance === "absent" && one.points,
      ),
    );
  }
  return eveningPage(
    evening,
    "ranking",
    await poll(() => api.get(url), show, signal),
    evening.knockout &&
      h(
        "div",
        { class: "screen-only" },
        panel(
          {
            title: t("regulations.bracket"),
            actions: linkButton(t("regulations.print_bracket"), `${evening.path}/bracket`, "print"),
          },
          tree,
        ),
      ),
    h(
      "section",
      { class: "panel" },
      h("div", { class: "row spread" }, title, actions),
      closing,
      standings,
      h("small", {}, rule, brackets),
    ),
    penalties,
    addStageButton(evening),
  );
}

/** @param {Evening} evening */
function penaltiesPanel(evening) {
  const rows = evening.penalties.map(({ id, entrant, points, reason }) => {
    const name = namesOf(...evening.entrants.filter(({ number }) => number === entrant));
    const withdraw = () => api.delete(`${evening.url}/penalties/${id}`).then(redraw);
    const look = { kind: "plain round", icon: /** @type {const} */ ("undo") };
    return {
      title: name,
      detail: reason,
      end: [
        fine(points, evening.sign),
        evening.organises && button(t("tournaments.withdraw", { name }), withdraw, look),
      ],
    };
  });
  const actions =
    evening.organises &&
    button(t("tournaments.give_penalty"), () => givePenalty(evening), {
      kind: "small",
      id: "fine",
    });
  return panel(
    { title: t("tournaments.penalties"), actions },
    rows.length > 0 ? list(rows) : h("p", { class: "muted" }, t("tournaments.no_penalties")),
  );
}

/** @param {Evening} evening */
function givePenalty(evening) {
  const points = h("input", { inputmode: "numeric", autocomplete: "off", required: true });
  const options = { headers: { "Idempotency-Key": uuid() } };
  /** @param {Record<string, string>} values */
  const give = ({ entrant, reason }) =>
    api.post(
      `${evening.url}/penalties`,
      { entrant: Number(entrant), points: numberIn(points), reason },
      options,
    );
  dialog(t("tournaments.give_penalty"), (close) =>
    form(
      { submit: t("clubs.save"), onSubmit: (values) => give(values).then(close).then(redraw) },
      field(
        { label: t("clubs.name"), pointer: "/entrant" },
        select(entrantOptions(evening.entrants), null, { name: "entrant" }),
      ),
      field(
        {
          label: evening.sign > 0 ? t("tournaments.points_off") : t("games.points_added"),
          pointer: "/points",
        },
        points,
      ),
      field(
        { label: t("tournaments.reason"), pointer: "/reason" },
        h("input", { name: "reason", autocomplete: "off" }),
      ),
    ),
  );
}
