import { entrantsFile } from "../clubs/import/entrants.js";
import { isAnother } from "../clubs/player-editor.js";
import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge, empty, list, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { explain, toast } from "../shell/toast.js";
import {
  eveningPage,
  followEvening,
  linkButton,
  namesOf,
  openEvening,
  sittersOf,
} from "./frame.js";
import { editMarks, marksOf, statusBadge } from "./marks.js";
import { signUpPanel } from "./sign-up-list.js";

/** @import { ClubPlayer, TournamentEntrant } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function entrantsPage({ params, signal }) {
  const evening = await openEvening(params.tournament);
  const entered = h("div");
  await followEvening(evening, signal, () => fill(entered, entrantsPanel(evening)));
  const adding = evening.organises && [
    await entryPanel(evening, (await api.get(`${evening.host.url}/players`)).items),
    !evening.entrants_from?.length && (await signUpPanel(evening, signal)),
  ];
  return eveningPage(
    evening,
    "entrants",
    h("div", { class: "columns" }, adding && h("div", { class: "stack" }, adding), entered),
  );
}

/** @param {Evening} evening */
function entrantsPanel(evening) {
  const { entrants, organises } = evening;
  const count = entrants.filter(({ present }) => present).length;
  const actions =
    organises &&
    count > 0 &&
    evening.status === "open" &&
    linkButton(t("tournaments.to_draw"), evening.path, "next");
  return panel(
    { title: t("tournaments.present_count", { count }), actions },
    entrants.length
      ? list(entrants.map((entrant) => item(evening, entrant)))
      : empty("clubs", t("tournaments.no_entrants")),
  );
}

/**
 * @param {Evening} evening
 * @param {TournamentEntrant} entrant
 */
function item(evening, entrant) {
  const { number, present } = entrant;
  const [url, name] = [`${evening.url}/entrants/${number}`, namesOf(entrant)];
  const title = [
    h("span", { class: "start-number" }, number),
    sittersOf(entrant).join(" & "),
    " ",
    entrant.filler && badge("info", t("tournaments.filler")),
    statusBadge(entrant),
  ];
  const detail = marksOf(entrant);
  if (!evening.organises)
    return { title, detail, end: !present && badge("warn", t("tournaments.away")) };
  const tick = h("input", {
    type: "checkbox",
    id: `present-${number}`,
    checked: present,
    "aria-label": t("tournaments.is_present", { name }),
  });
  tick.onchange = () =>
    api.patch(url, { present: tick.checked }).then(redraw, (error) => {
      tick.checked = present;
      toast(explain(error), "bad");
    });
  const remove = button(t("tournaments.remove", { name }), () => api.delete(url).then(redraw), {
    kind: "plain round",
    icon: "trash",
  });
  const presence = h("label", { class: "presence" }, tick, t("tournaments.present"));
  const edit = button(t("regulations.edit", { name }), () => editMarks(evening, entrant), {
    kind: "plain round",
    icon: "edit",
    id: `edit-${number}`,
  });
  return { title, detail, end: [presence, edit, !entrant.qualified && remove] };
}

/**
 * @param {Evening} evening
 * @param {ClubPlayer[]} players
 */
async function entryPanel(evening, players) {
  const inPairs = evening.format === "fixed_pairs";
  const names = h("textarea", { id: "names", rows: 4, required: true, spellcheck: "false" });
  const lines = () => names.value.split("\n").filter((line) => line.trim());

  const filler = h("input", { type: "checkbox" });
  /** Those who were there before this page sent anything: a retry is no second person. @type {TournamentEntrant[] | undefined} */
  let before;
  async function onSubmit() {
    before ??= evening.entrants;
    const url = `${evening.url}/entrants`;
    const entrants = lines().map((line) => ({
      players: (inPairs ? line.split("&") : [line]).map((name) => ({ name })),
      filler: filler.checked,
    }));
    /** @type {import("../schema.js").Tournament} */
    const after = await api.post(url, { entrants });
    for (const entrant of before.filter(({ number }) => after.already_entered?.includes(number))) {
      const players = entrant.players.map(({ name }) => ({ name }));
      if (await isAnother(namesOf(entrant)))
        await api.post(url, { entrants: [{ players, filler: filler.checked, namesake: true }] });
    }
    await redraw();
  }

  /** @param {ClubPlayer} player */
  function offer({ name }) {
    const chip = button(name, add, { kind: "small" });
    function add() {
      const written = lines();
      const waits = inPairs && written.at(-1)?.includes("&") === false;
      const line = waits ? `${written.pop()} & ${name}` : name;
      names.value = [...written, line].join("\n");
      names.scrollTop = names.scrollHeight;
      chip.disabled = true;
    }
    return chip;
  }

  const entered = new Set(evening.entrants.flatMap((one) => one.players.map(({ id }) => id)));
  const others = players.filter(({ id }) => !entered.has(id));
  const hint = inPairs ? t("tournaments.pairs_hint") : t("tournaments.names_hint");
  return panel(
    t("tournaments.add_entrants"),
    form(
      { submit: t("clubs.add"), onSubmit },
      field({ label: t("tournaments.names"), pointer: "/entrants", hint }, names),
      !evening.league &&
        !evening.knockout &&
        field({ label: t("tournaments.as_fillers"), hint: t("tournaments.filler_hint") }, filler),
      await entrantsFile(evening.url, names),
      others.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, t("tournaments.from_club")),
          h("div", { class: "row" }, others.map(offer)),
        ),
    ),
  );
}
