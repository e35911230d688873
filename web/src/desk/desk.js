// The referee's desk: any round of any game, with no match and no account.

import { allGames, describe } from "../games/catalog.js";
import { gamePicker } from "../games/picker.js";
import { Table } from "../games/table.js";
import { belaField, contractFields, sideField, sideNumbers } from "../round/fields.js";
import { meldsField } from "../round/melds.js";
import { button, choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { page, panel } from "../shell/page.js";
import { recall, remember } from "../shell/store.js";
import { bench } from "./bench.js";
import { PLAY } from "./draft.js";
import { disputesToRuleOn } from "./open-disputes.js";

/** @import { Editor } from "./draft.js" */

const KEPT = "draft.desk";

/** @type {import("../shell/router.js").Page} */
export default async function desk({ signal }) {
  const games = (await allGames()).filter(({ deck }) => deck.length > 0);
  // A reload, or a look at another page, must not cost the cards that were tapped in.
  const kept = recall(KEPT);
  let setup = kept?.setup ?? { game: games[0].id, seats: games[0].default_seats, options: {} };
  let draft = kept?.draft ?? {};
  /** The draft from before the desk was last cleared, so that it can be brought back. */
  let before = kept?.before;
  /** The setup that the draft was made for. A copy, because the picker changes `setup` in place. */
  let drawnFor = structuredClone(setup);
  const keep = () => remember(KEPT, { setup: drawnFor, draft, before });
  const root = h("div", { class: "desk" });
  const [picker, actions] = [h("div"), h("div", { class: "row" })];

  /** House rules change the contracts, the melds and the cards' values. */
  const described = () => describe(setup.game, setup.options, setup.seats);
  const redraw = latest(described, draw, (error) => showErrors(picker, error));

  /** @param {import("../schema.js").GameDescription} game */
  function draw(game) {
    clearErrors(picker);
    drawnFor = structuredClone(setup);
    if (!game.contracts.some(({ id }) => id === draft.trump)) delete draft.trump;
    keep();
    const names = Array.from({ length: setup.seats }, (_, seat) =>
      t("pad.player", { number: seat + 1 }),
    );
    const contract = h("div", { class: "stack" });
    let view = draft.view;
    const { editor, argument, cards, verdict, report } = bench(
      new Table(game, drawnFor.options, names),
      draft,
      {
        root,
        onChange() {
          keep();
          if (view !== draft.view) drawContract();
        },
        onAnswer: drawContract,
        onReport(heard) {
          // Most melds are told apart without the contract.
          const needs = heard?.meld_contest?.needs;
          if (needs && needs !== "melds" && !contract.firstChild) fill(contract, roundOf(editor));
          return null;
        },
      },
    );
    function drawContract() {
      view = draft.view;
      const isNeeded = view && (view !== "melds" || draft.trump || draft.dealer != null);
      fill(contract, isNeeded && roundOf(editor));
    }
    drawContract();
    fill(
      actions,
      before && button(t("desk.bring_back"), bringBack, { kind: "small", icon: "undo" }),
      button(t("desk.start_again"), startAgain, { kind: "small" }),
    );
    fill(round, contract);
    fill(top, argument);
    fill(bottom, cards);
    root.replaceChildren(entry, verdict, h("div", { class: "beside" }, report));
  }

  function startAgain() {
    if ([...PLAY, "melds"].some((name) => draft[name])) before = { setup: drawnFor, draft };
    draft = { view: draft.view };
    redraw(0);
  }

  /** What stands on the desk now takes its place, so nothing is lost either way. */
  function bringBack() {
    const back = before;
    before = undefined;
    startAgain();
    ({ setup, draft } = back);
    drawPicker();
  }

  function drawPicker() {
    fill(picker, gamePicker({ games, setup, onChange: startAgain, compact: true }));
  }

  const [top, round, bottom] = [h("div"), h("div"), h("div")];
  const entry = h(
    "div",
    { class: "stack" },
    top,
    panel({ title: t("desk.round"), actions }, picker, round),
    bottom,
  );
  // A preset is a button, and the other house rules are fields.
  for (const event of ["change", "click"]) {
    picker.addEventListener(event, () => {
      if (JSON.stringify(setup) !== JSON.stringify(drawnFor)) redraw(0);
    });
  }
  drawPicker();
  draw(await described());
  return page(
    { title: t("desk.title"), subtitle: t("desk.subtitle"), layout: "wide" },
    disputesToRuleOn(signal),
    root,
  );
}

/**
 * As much of the round as the argument can depend on.
 * @param {Editor} editor
 */
function roundOf(editor) {
  const { view } = editor.draft;
  const isShort = view === "renege" || view === "irregularities";
  const counted = editor.table.game.count_field;
  return [
    !isShort && view !== "count" && dealerOf(editor),
    contractFields(editor),
    !isShort &&
      view !== "melds" &&
      h(
        "details",
        {},
        h("summary", {}, t("desk.claims")),
        h(
          "div",
          { class: "stack" },
          view === "count" ? dealerOf(editor) : sideField(editor, "last_trick", { optional: true }),
          belaField(editor),
          meldsField(editor),
          sideNumbers(editor, "roem", { blank: 0 }),
          sideNumbers(editor, counted),
          (view !== "count" || editor.draft.claimed_score) &&
            sideNumbers(editor, "claimed_score", { label: t("desk.claimed"), blank: 0 }),
        ),
      ),
  ];
}

/**
 * A dealer who is taken for granted would make a legal lead look wrong.
 * @param {Editor} editor
 */
const dealerOf = ({ table, draft, set }) =>
  choice({
    label: t("round.dealer"),
    pointer: "/dealer",
    options: [{ value: undefined, label: t("desk.unknown") }, ...table.seatOptions],
    value: draft.dealer,
    onChange: (seat) => set("dealer", seat),
  });
