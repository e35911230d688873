import { suitSign } from "../shell/cards.js";
import { choice, field, select } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { panel } from "../shell/page.js";
import { LANGUAGES, prefer, preferences } from "../shell/preferences.js";
import { redraw } from "../shell/router.js";

/** How this device shows things. */
export function displayPanel() {
  const chosen = preferences();
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const language = select(languages, chosen.language, { id: "language" });
  language.onchange = () => {
    prefer({ language: language.value });
    redraw();
  };

  /** @type {(name: keyof typeof chosen, label: string, options: Record<string, any>) => Node} */
  const setting = (name, label, options) =>
    choice({
      label,
      options: Object.entries(options).map(([value, label]) => ({ value, label })),
      value: chosen[name],
      onChange: (value) => prefer({ [name]: value }),
    });
  return panel(
    t("account.display"),
    field({ label: t("account.language") }, language),
    setting("theme", t("account.theme"), {
      auto: t("account.automatic"),
      light: t("account.light"),
      dark: t("account.dark"),
    }),
    setting("type", t("account.type"), { normal: t("account.normal"), large: t("account.large") }),
    setting("suits", t("account.suits"), {
      auto: t("account.by_game"),
      french: [suitSign("H", "french"), t("account.french")],
      swiss: [suitSign("D", "swiss"), t("account.swiss")],
    }),
  );
}
