import { api } from "../shell/api.js";
import { field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { page, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";

/**
 * Where an invitation's link leads. Opening it joins nothing yet.
 * @param {import("../shell/router.js").Visit} visit
 */
export default async function invitationPage({ params }) {
  // Joining says what is wrong with a code.
  const club = await api.post("/v1/invitations/preview", params).catch(() => undefined);
  return page(
    {
      title: t("clubs.join_title"),
      subtitle: club && `${club.name} · ${t(`clubs.role_${club.role}`)}`,
      back: "/clubs",
    },
    panel(t("clubs.invited"), joinForm(params.code)),
  );
}

/** @param {string} [value] */
export const joinForm = (value) =>
  form(
    { submit: t("clubs.join"), onSubmit: join },
    field(
      { label: t("clubs.code"), pointer: "/code" },
      h("input", { name: "code", value, autocomplete: "off", autocapitalize: "characters" }),
    ),
  );

/** @param {Record<string, string>} values */
async function join({ code }) {
  const club = await api.post("/v1/clubs/join", { code });
  navigate(`/clubs/${club.id}${club.player ? "" : "/players"}`, { replace: true });
}
