// All that can be set when a tournament is created, and changed later. What every organiser needs
// stands open, and the rest is folded away.

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { folded, labelled, listField, numberField, numbersField, tickField } from "./fields.js";
import { rankingFields } from "./ranking-fields.js";

/** @typedef {Partial<import("../schema.js").TournamentTerms>} Terms */

export const DRAWS = ["lot", "standing", "ranking", "rotation"];
const MEETINGS = ["games 1", "games 2", "games 3", "games 4", "first_to 2", "first_to 3"];

/**
 * @param {Terms} terms
 * @param {"new" | "open" | "drawn"} state once a session is drawn, how people meet stays as it is
 */
export function termsFields(terms, state) {
  const { knockout, league, pools } = terms;
  const isFixed = state === "drawn";
  const hasLength = !knockout && (!league || state !== "new");
  const sessions = numberField(
    {
      label: t("tournaments.sessions"),
      pointer: "/planned_sessions",
      hint: state !== "new" && t("tournaments.end_early"),
    },
    terms.planned_sessions ?? 3,
  );
  const structure = isFixed
    ? undefined
    : knockout
      ? knockoutFields(knockout)
      : pools
        ? poolFields(terms)
        : undefined;
  const draw = listField(
    { label: t("regulations.usual_draw"), pointer: "/draw" },
    labelled(DRAWS, (one) => t(`tournaments.by_${one}`)),
    terms.draw,
  );
  const lengths = numbersField(
    {
      label: t("regulations.lengths"),
      pointer: "/session_lengths",
      hint: t("regulations.lengths_hint"),
    },
    terms.session_lengths,
  );
  const meeting = meetingField(terms.meeting);
  const ranking = rankingFields(terms.ranking ?? {});
  let isSitOutTyped = false;
  ranking.sitOut.addEventListener("input", () => (isSitOutTyped = true));
  return {
    /**
     * A preset's points for sitting out are for sessions of its own length.
     * @param {Record<string, unknown>} options the house rules as they now stand
     */
    fitSitOut({ rounds }) {
      const fits = rounds === terms.options?.rounds;
      if (!isSitOutTyped)
        ranking.sitOut.value = fits ? String(terms.ranking?.sit_out_points ?? "") : "";
    },
    element: h(
      "div",
      { class: "stack" },
      structure?.element,
      hasLength && sessions.element,
      folded(
        t("regulations.sessions_and_games"),
        !knockout && !league && draw.element,
        lengths.element,
        !isFixed && meeting.element,
      ),
      !knockout &&
        Object.assign(folded(t("tournaments.tab_ranking"), ranking.ranking), {
          open: state !== "new",
        }),
      !knockout && folded(t("regulations.absence"), ranking.absence),
    ),
    value: () => ({
      ...structure?.value(),
      // Left as it is, a league's length follows its entrants.
      planned_sessions:
        hasLength && (state === "new" || sessions.value() !== terms.planned_sessions)
          ? (sessions.value() ?? 0)
          : undefined,
      draw: draw.value() === (terms.draw ?? "lot") ? undefined : draw.value(),
      session_lengths: lengths.value(),
      meeting: isFixed ? undefined : meeting.value(),
      // Points that are sent become the organiser's own, for sessions of any length.
      ranking: { ...ranking.value(), ...(!isSitOutTyped && { sit_out_points: undefined }) },
    }),
  };
}

/** @param {Terms} terms */
function poolFields({ pools, pools_by_lot }) {
  const count = numberField({ label: t("regulations.pool_count"), pointer: "/pools" }, pools);
  const byLot = tickField(
    { label: t("regulations.pools_by_lot"), hint: t("regulations.pools_hint") },
    pools_by_lot,
  );
  return {
    element: [count.element, byLot.element],
    value: () => ({ pools: count.value() ?? 1, pools_by_lot: byLot.value() }),
  };
}

/** @param {import("../schema.js").Knockout} rules */
function knockoutFields(rules) {
  const draw = listField(
    { label: t("regulations.bracket") },
    labelled(["seeded", "lot", "lot_each_round"], (one) => t(`regulations.bracket_${one}`)),
    rules.draw,
  );
  const places = listField(
    { label: t("regulations.played_for") },
    labelled(["first", "third", "all"], (one) => t(`regulations.played_for_${one}`)),
    rules.places,
  );
  const lives = tickField(
    { label: t("regulations.second_life_for_all"), hint: t("regulations.second_life_hint") },
    rules.second_life,
  );
  const apart = tickField({ label: t("regulations.keep_apart") }, rules.keep_apart);
  return {
    element: [draw, places, lives, apart].map(({ element }) => element),
    value: () => ({
      knockout: {
        draw: draw.value(),
        places: places.value(),
        second_life: lives.value(),
        keep_apart: apart.value(),
      },
    }),
  };
}

/** @param {Terms["meeting"]} meeting */
function meetingField(meeting) {
  const own = Object.entries(meeting ?? { games: 1 })[0].join(" ");
  const labels = labelled([...new Set([...MEETINGS, own])], (one) => {
    const [kind, count] = one.split(" ");
    return t(`regulations.meeting_${kind}`, { count });
  });
  const list = listField({ label: t("regulations.meeting"), pointer: "/meeting" }, labels, own);
  function value() {
    const [kind, count] = list.value().split(" ");
    return { [kind]: Number(count) };
  }
  return { element: list.element, value };
}
