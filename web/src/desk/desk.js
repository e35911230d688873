// The referee's desk: any round of any game, with no match and no account.

import { allGames } from "../games/catalog.js";
import { gamePicker } from "../games/picker.js";
import { Table } from "../games/table.js";
import { belaField, contractFields, sideField, sideNumbers } from "../round/fields.js";
import { meldsField } from "../round/melds.js";
import { button, choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page, panel } from "../shell/page.js";
import { recall, remember } from "../shell/store.js";
import { bench } from "./bench.js";
import { disputesToRuleOn } from "./open-disputes.js";

const KEPT = "draft.desk";

/** @type {import("../shell/router.js").Page} */
export default async function desk({ signal }) {
  const games = await allGames();
  // A reload, or a look at another page, must not cost the cards that were tapped in.
  const kept = recall(KEPT);
  const setup = kept?.setup ?? { game: games[0].id, seats: games[0].default_seats, options: {} };
  let draft = kept?.draft ?? {};
  const keep = () => remember(KEPT, { setup, draft });
  const root = h("div", { class: "desk" });
  const [contract, cards, report] = [
    h("div", { class: "stack" }),
    h("div"),
    h("div", { class: "beside" }),
  ];
  let judge = () => {};

  function draw() {
    const game = games.find(({ id }) => id === setup.game) ?? games[0];
    const names = Array.from({ length: setup.seats }, (_, seat) =>
      t("pad.player", { number: seat + 1 }),
    );
    const parts = bench(new Table(game, setup.options, names), draft, {
      root,
      onChange: keep,
      onAnswer: () => fill(dealer, dealerOf(editor)),
    });
    const { editor } = parts;
    const dealer = h("div", {}, dealerOf(editor));
    ({ judge } = parts);
    fill(
      contract,
      dealer,
      contractFields(editor),
      h(
        "details",
        {},
        h("summary", {}, t("desk.claims")),
        h(
          "div",
          { class: "stack" },
          sideField(editor, "last_trick", { optional: true }),
          belaField(editor),
          meldsField(editor),
          sideNumbers(editor, "claimed_score", { label: t("desk.claimed"), blank: 0 }),
        ),
      ),
    );
    fill(cards, parts.evidence);
    fill(report, parts.report);
  }

  function startAgain() {
    draft = {};
    keep();
    draw();
  }

  const picker = gamePicker({ games, setup, onChange: startAgain, compact: true });
  picker.addEventListener("change", () => (keep(), judge()));
  const actions = button(t("desk.start_again"), startAgain, { kind: "small" });
  draw();
  root.append(
    h(
      "div",
      { class: "stack" },
      panel({ title: t("desk.round"), actions }, picker, contract),
      cards,
    ),
    report,
  );
  return page(
    { title: t("desk.title"), subtitle: t("desk.subtitle"), layout: "wide" },
    disputesToRuleOn(signal),
    root,
  );
}

/**
 * A dealer who is taken for granted would make a legal lead look wrong.
 * @param {import("../round/fields.js").Editor} editor
 */
const dealerOf = ({ table, draft, set }) =>
  choice({
    label: t("round.dealer"),
    pointer: "/dealer",
    options: [{ value: undefined, label: t("desk.unknown") }, ...table.seatOptions],
    value: draft.dealer,
    onChange: (seat) => set("dealer", seat),
  });
