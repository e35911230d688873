import { api } from "../shell/api.js";
import { field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { empty, list, page, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { hasSession } from "../shell/session.js";
import { joinForm } from "./join.js";

export default async function clubsPage() {
  /** @type {import("../schema.js").Club[]} */
  const clubs = hasSession() ? (await api.get("/v1/clubs")).items : [];
  const items = clubs.map(({ id, name, role }) => ({
    title: name,
    detail: t(`clubs.role_${role}`),
    href: `#/clubs/${id}`,
  }));
  return page(
    { title: t("app.clubs") },
    items.length ? panel(t("clubs.yours"), list(items)) : empty("clubs", t("clubs.none")),
    panel(t("clubs.join_title"), joinForm()),
    panel(
      t("clubs.found_title"),
      form(
        { submit: t("clubs.found"), onSubmit: found },
        field(
          { label: t("clubs.club_name"), pointer: "/name" },
          h("input", { name: "name", autocomplete: "off" }),
        ),
      ),
    ),
  );
}

/** @param {Record<string, string>} values */
async function found({ name }) {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const club = await api.post("/v1/clubs", { name, time_zone });
  navigate(`/clubs/${club.id}`);
}
