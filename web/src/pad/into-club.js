// A table that began without a club gets its statistics after all.

import { isSameName } from "../../../client/src/evening.js";
import { api } from "../shell/api.js";
import { client } from "../shell/client.js";
import { field, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { explain } from "../shell/toast.js";

/** @typedef {{id: string, name: string}} Named */

/** @param {import("../games/open-match.js").OpenMatch} open */
export async function moveIntoClub(open) {
  /** @type {[{items: Named[]}, string]} */
  const [{ items: clubs }, lastId] = await Promise.all([
    api.get("/v1/clubs"),
    client.evenings.latest(open.match),
  ]);
  const last = client.kept.standing(lastId).match ?? open.match;
  const evening = client.evenings.upTo(last).filter(({ club }) => !club);
  const whole = h("input", { type: "checkbox", checked: true });
  const list = select(
    clubs.map(({ id, name }) => ({ value: id, label: name })),
    clubs[0]?.id,
  );
  const moving = () => (whole.checked ? evening : [open.match]);

  // A name that is spelled otherwise in the club would make a second player there.
  const remark = h("p", { class: "muted" });
  async function newcomers() {
    /** @type {{items: Named[]}} */
    const { items: known } = await api.get(`/v1/clubs/${list.value}/players`);
    const names = new Set(moving().flatMap(({ players }) => players.map(({ name }) => name)));
    return [...names].filter((name) => !known.some((one) => isSameName(one.name, name)));
  }
  const look = latest(
    newcomers,
    (names) => fill(remark, names.length > 0 && t("pad.new_in_club", { names: names.join(", ") })),
    (error) => fill(remark, explain(error)),
  );

  async function move() {
    try {
      for (const { id } of moving()) {
        await client.outbox.flush(id);
        await api.patch(`/v1/matches/${id}`, { club: list.value });
      }
    } finally {
      await client.evenings.fetch(last);
      await open.refresh();
    }
  }

  dialog(t("pad.into_club"), (close) => {
    if (clubs.length === 0) return h("a", { href: "#/clubs" }, t("pad.no_club"));
    list.onchange = whole.onchange = () => look(0);
    look(0);
    return form(
      { submit: t("pad.move"), onSubmit: () => move().then(close) },
      h("p", {}, t("pad.into_club_text")),
      field({ label: t("pad.club"), pointer: "/club" }, list),
      evening.length > 1 && field({ label: t("pad.whole_evening") }, whole),
      remark,
    );
  });
}
