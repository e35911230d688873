// Putting a match's day and players right, voiding it, and deleting it.

import { playerAt } from "../../../client/src/outbox.js";
import { client } from "../shell/client.js";
import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { fetchLater } from "../shell/release.js";
import { navigate, redraw } from "../shell/router.js";
import { momentOf, onTheClock } from "../shell/zone.js";

/** @import { OpenMatch } from "../games/open-match.js" */

/** @param {OpenMatch} open */
const moveIntoClub = async (open) =>
  (await fetchLater(() => import("./into-club.js")))?.moveIntoClub(open);

/** @type {(open: OpenMatch, close: () => void) => import("../shell/dom.js").Child} */
export function amendingButtons(open, close) {
  const { match, rights } = open;
  /** @type {(title: string, text: string, deed: () => Promise<unknown>) => Node} */
  const grave = (title, text, deed) =>
    button(
      title,
      async () => (await confirmed({ title, text, action: title })) && deed().then(close),
      { kind: "danger" },
    );
  async function remove() {
    // Close first, or the page would report its own match as deleted.
    open.close();
    await open.delete().catch((error) => redraw().then(() => Promise.reject(error)));
    navigate(match.follows ? `/matches/${match.follows}` : "/", { replace: true });
  }
  return (
    (rights.mend || !open.kept.match) && [
      button(t("pad.amend"), () => amend(open).then(close), { icon: "edit" }),
      rights.delete &&
        button(t("pad.into_club"), () => moveIntoClub(open).then(close), { icon: "clubs" }),
      rights.abandon &&
        match.status === "finished" &&
        !match.totals_only &&
        grave(t("pad.void"), t("pad.void_rounds_text"), () => open.amend("post", "/abandon")),
      rights.delete && grave(t("pad.delete_match"), t("pad.delete_match_text"), remove),
    ]
  );
}

/** @param {OpenMatch} open */
async function amend(open) {
  const { match, rights } = open;
  /** @type {{name: string}[]} */
  const known =
    match.club && open.online
      ? (await client.api.get(`/v1/clubs/${match.club}/players`)).items
      : [];
  const zone = rights.club?.time_zone;
  const was = onTheClock(match.played_at, zone);
  const names = match.players.map(({ name }) =>
    h("input", { value: name, list: "club-players", autocomplete: "off", required: true }),
  );

  /** @param {Record<string, string>} values */
  function save({ time = was, reason }) {
    const played_at = time === was ? undefined : momentOf(time, zone);
    const typed = names.map(({ value }) => value.trim());
    // Names alone need no reception.
    if (!played_at && !reason.trim()) return open.rename(typed);
    const players = typed.map((_, seat) => playerAt(open.match, typed, seat));
    const body = { played_at, players, reason: reason.trim() || undefined };
    return open.amend("patch", "", { body });
  }

  dialog(t("pad.amend"), (close) =>
    form(
      { submit: t("pad.save"), onSubmit: (values) => save(values).then(close) },
      rights.redate &&
        field(
          {
            label: zone ? t("pad.played_at_in", { zone }) : t("pad.played_at"),
            pointer: "/played_at",
          },
          h("input", {
            type: "datetime-local",
            name: "time",
            value: was,
            max: [was, onTheClock(Date.now(), zone)].sort()[1],
            required: true,
          }),
        ),
      names.map((input, seat) =>
        field({ label: t("pad.player", { number: seat + 1 }), pointer: `/players/${seat}` }, input),
      ),
      h("small", {}, t("pad.amend_hint")),
      field(
        { label: t("pad.why"), pointer: "/reason" },
        h("input", { name: "reason", autocomplete: "off" }),
      ),
      h(
        "datalist",
        { id: "club-players" },
        known.map(({ name }) => h("option", { value: name })),
      ),
    ),
  );
}
