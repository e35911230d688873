// One series' table.

import { closingNotice } from "../clubs/closing.js";
import { openClub } from "../clubs/frame.js";
import { rankingActions } from "../clubs/publishing.js";
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page, panel } from "../shell/page.js";
import { linkButton } from "./frame.js";
import { seriesTable } from "./season-table.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function seriesPage({ params }) {
  const url = `/v1/clubs/${params.club}/series/${params.series}`;
  /** @type {[import("../clubs/frame.js").OpenClub, import("../schema.js").SeriesTable]} */
  const [club, series] = await Promise.all([openClub(params.club), api.get(`${url}/table`)]);
  const live = club.keeps && { url: club.url, query: `?series=${params.series}` };
  const isComplete = series.parts.length > 0 && series.parts.every(({ counts }) => counts);
  return page(
    { title: series.name, subtitle: club.name, back: `${club.path}/tournaments`, layout: "wide" },
    panel(
      {
        title: series.final ? t("tournaments.final") : t("tournaments.so_far"),
        actions: rankingActions(`${url}/table`, {}, live),
      },
      (isComplete || series.closed_at) && closingNotice(club, "series", url, series),
      seriesTable(series, club),
    ),
    club.keeps &&
      !series.closed_at &&
      h(
        "div",
        { class: "row screen-only" },
        linkButton(
          t("tournaments.new"),
          `${club.path}/tournaments/new?series=${params.series}`,
          "add",
        ),
        linkButton(
          t("tournaments.tab_settings"),
          `${club.path}/series/${params.series}/settings`,
          "edit",
        ),
      ),
  );
}
