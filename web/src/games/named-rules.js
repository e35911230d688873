// House rules that a table has saved on this device, each under a name.

import { client } from "../shell/client.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";

/** @import { Options } from "../schema.js" */
/** @typedef {{id: string, name: string, options: Options}} NamedRules */

/** @type {(game: string) => NamedRules[]} */
export const namedRules = (game) => client.disk.get(`rules.${game}`) ?? [];

/** @type {(game: string, id: string, ...added: NamedRules[]) => Promise<unknown>} */
const replace = (game, id, ...added) =>
  client.disk.change(`rules.${game}`, (/** @type {NamedRules[] | undefined} */ all) => [
    ...(all ?? []).filter((one) => one.id !== id),
    ...added,
  ]);

/**
 * @param {string} game
 * @param {Options} options as they stand when the button is tapped
 * @param {NamedRules | undefined} chosen
 * @param {() => void} onChange
 */
export function namingButtons(game, options, chosen, onChange) {
  const name = h("input", {
    value: chosen?.name,
    required: true,
    pattern: ".*\\S.*",
    maxlength: 40,
    autocomplete: "off",
    autofocus: true,
  });
  function keep() {
    const rules = {
      id: `own.${name.value.trim()}`,
      name: name.value.trim(),
      options: structuredClone(options),
    };
    return replace(game, rules.id, rules);
  }
  const ask = () =>
    dialog(t("games.save_rules"), (close) =>
      form(
        { submit: t("games.save"), onSubmit: () => keep().then(close).then(onChange) },
        field({ label: t("games.rules_name"), hint: t("games.rules_name_hint") }, name),
      ),
    );
  return h(
    "div",
    { class: "row" },
    button(t("games.save_rules"), ask, { kind: "small", id: "save-rules" }),
    chosen &&
      button(
        t("games.forget_rules", { name: chosen.name }),
        () => replace(game, chosen.id).then(onChange),
        { kind: "small plain" },
      ),
  );
}
