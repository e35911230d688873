// The referee's desk: any round of any game, with no match and no account.

import { allGames } from "../games/catalog.js";
import { gamePicker } from "../games/picker.js";
import { Table } from "../games/table.js";
import { belaField, contractFields, dealerField, sideField, sideNumbers } from "../round/fields.js";
import { meldsField } from "../round/melds.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page, panel } from "../shell/page.js";
import { bench } from "./bench.js";
import { disputesToRuleOn } from "./open-disputes.js";

export default async function desk() {
  const games = await allGames();
  const setup = { game: games[0].id, seats: games[0].default_seats, options: {} };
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
    const parts = bench(new Table(game, setup.options, names), { dealer: 0 }, root);
    const { editor } = parts;
    ({ judge } = parts);
    fill(
      contract,
      dealerField(editor),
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

  const picker = gamePicker({ games, setup, onChange: draw, compact: true });
  picker.addEventListener("change", () => judge());
  draw();
  root.append(
    h("div", { class: "stack" }, panel(t("desk.round"), picker, contract), cards),
    report,
  );
  return page(
    { title: t("desk.title"), subtitle: t("desk.subtitle"), layout: "wide" },
    disputesToRuleOn(),
    root,
  );
}
