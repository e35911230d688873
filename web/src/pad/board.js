// The scoreboard for the room.

import { OpenMatch } from "../games/open-match.js";
import { contractOf, signed } from "../round/summary.js";
import { keepAwake } from "../shell/awake.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { badge, page } from "../shell/page.js";
import { following } from "./next-match.js";
import { boardOf } from "./rows.js";
import { goalOf, isWalkover, race, resultOf, slate } from "./slate.js";

/** @type {import("../shell/router.js").Page} */
export default async function board({ params, signal }) {
  const open = params.link
    ? await OpenMatch.watch(params.link, signal)
    : await OpenMatch.open(params.match, signal);
  const { table } = open;
  const totals = h("div", { class: "board-totals", "aria-live": "polite" });
  const chart = h("div", { class: "board-race" });

  // A watch link moves on by itself.
  const follow = params.link ? undefined : following(open, "/board");

  open.onChange = () => {
    follow?.();
    const { match } = open;
    const last = match.rounds?.findLast((round) => round.counted);
    const dealer = t("pad.deals", { name: table.names[match.next_dealer] });
    fill(
      totals,
      slate(table, match),
      h(
        "p",
        { class: "row spread" },
        h(
          "strong",
          {},
          match.status === "playing"
            ? `${t("pad.round", { number: match.next_round })} · ${dealer}`
            : resultOf(open),
        ),
        match.disputed && badge("warn", t("pad.disputed")),
        match.changed && !isWalkover(open) && badge("info", t("pad.changed")),
        !open.online && badge("warn", t("pad.offline")),
        last &&
          h(
            "span",
            { class: "row muted" },
            t("pad.last_round"),
            contractOf(table, last),
            last.score.map((points, side) => h("b", { "data-side": side }, signed(points))),
          ),
      ),
    );
    fill(chart, boardOf(table, match) ?? race(table, match));
  };
  open.onChange();
  keepAwake(signal);

  const fullScreen = () => document.documentElement.requestFullscreen();
  return page(
    {
      title: table.game.name,
      subtitle: goalOf(table),
      back: params.match && `/matches/${params.match}`,
      layout: "room",
      actions:
        document.fullscreenEnabled &&
        button(t("pad.full_screen"), fullScreen, { icon: "board", kind: "plain round" }),
    },
    totals,
    chart,
  );
}
