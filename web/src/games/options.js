// A game's house rules as form fields.

import { field, group, numberIn, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { namedRules, namingButtons } from "./named-rules.js";

/** @import { GameDescription, OptionDescription, Options } from "../schema.js" */

/**
 * @param {GameDescription} game
 * @param {Options} options changed in place; it holds only what was chosen
 * @param {Options} [usual] what the server fills in for those that are left out
 */
export function houseRules(game, options, usual = {}) {
  const box = h("div", { class: "stack" });

  /** @param {OptionDescription} option */
  function control(option) {
    const rival = option.excludes;
    const isOusted = rival && options[rival] != null;
    /** @param {unknown} value */
    const set = (value) => {
      const meant = value ?? (option.name in usual && !rival ? option.default : null);
      if (meant == null) delete options[option.name];
      else options[option.name] = meant;
      if (!rival || value == null) return;
      delete options[rival];
      const input = box.querySelector(`#option-${rival}`);
      if (input instanceof HTMLInputElement) input.value = "";
    };
    const about = { label: option.label, hint: option.help, pointer: `/options/${option.name}` };
    const value = options[option.name] ?? (isOusted ? null : option.default);
    return CONTROLS[option.kind](about, option, value, set);
  }

  /** @param {string} [picked] the way of playing that was just chosen */
  function draw(picked) {
    const own = namedRules(game.id);
    const ways = [...own, ...game.presets];
    const chosen = ways.find((one) =>
      picked === undefined
        ? JSON.stringify(one.options) === JSON.stringify(options)
        : one.id === picked,
    );
    const list = select(
      [
        { value: "", label: t("games.standard") },
        ...ways.map(({ id, name }) => ({ value: id, label: name })),
      ],
      chosen?.id,
      { id: "way-of-playing" },
    );
    list.onchange = () => {
      for (const name of Object.keys(options)) delete options[name];
      Object.assign(options, structuredClone(ways.find(({ id }) => id === list.value)?.options));
      // What is left out would be filled in by the club's rule, and not by what the form shows.
      for (const { name, default: standard, excludes } of game.options) {
        const isOpen = !(name in options) && !(excludes && excludes in options);
        if (isOpen && name in usual && standard != null) options[name] = standard;
      }
      draw(list.value);
    };
    fill(
      box,
      ways.length > 0 && field({ label: t("games.preset") }, list),
      game.options.map(control),
      namingButtons(
        game.id,
        options,
        own.find((one) => one === chosen),
        () => draw(),
      ),
    );
  }

  draw();
  return box;
}

/**
 * @typedef {{label: string, hint: string, pointer: string}} About
 * @type {Record<OptionDescription["kind"],
 *   (about: About, option: OptionDescription, value: any, set: (value: unknown) => void) => Node>}
 */
const CONTROLS = {
  number(about, { name }, value, set) {
    const input = numberInput(value, set);
    input.id = `option-${name}`;
    return field(about, input);
  },

  switch(about, _, value, set) {
    const box = h("input", { type: "checkbox", checked: value });
    box.onchange = () => set(box.checked);
    return field(about, box);
  },

  choice(about, option, value, set) {
    const list = choiceList(option, value);
    list.onchange = () => set(list.value);
    return field(about, list);
  },

  order(about, option, /** @type {string[]} */ value, set) {
    let order = value;
    const lists = order.map((id, place) => {
      const list = choiceList(option, id);
      list.onchange = () => {
        order = order.with(order.indexOf(list.value), order[place]).with(place, list.value);
        lists.forEach((each, index) => (each.value = order[index]));
        set(order);
      };
      return list;
    });
    return several(
      about,
      lists.map((list, place) => field({ label: `${place + 1}.` }, list)),
    );
  },

  several(about, { choices }, /** @type {string[]} */ value, set) {
    const boxes = choices.map(({ id }) =>
      h("input", { type: "checkbox", checked: value.includes(id) }),
    );
    const chosen = () => choices.filter((_, at) => boxes[at].checked).map(({ id }) => id);
    for (const box of boxes) box.onchange = () => set(chosen());
    const fields = choices.map(({ name }, at) => field({ label: name }, boxes[at]));
    return group(about, fields, h("small", {}, about.hint));
  },

  /** A row goes when its contract is set to none, and the empty one at the end adds another. */
  rows(about, { choices }, /** @type {{contract: string, factor: unknown}[]} */ value, set) {
    const box = h("div", { class: "stack" });
    const contracts = [
      { value: "", label: "–" },
      ...choices.map(({ id, name }) => ({ value: id, label: name })),
    ];
    /** @param {typeof value} given */
    function draw(given) {
      const rows = [
        ...given.map((row) => ({ ...row })),
        { contract: "", factor: given.length + 1 },
      ];
      const kept = () => rows.filter(({ contract }) => contract);
      const lines = rows.map((row, at) => {
        const list = select(contracts, row.contract);
        list.onchange = () => {
          row.contract = list.value;
          set(kept());
          draw(kept());
          box.querySelectorAll("select")[at]?.focus();
        };
        const factor = numberInput(row.factor, (number) => {
          row.factor = number;
          set(kept());
        });
        return h(
          "div",
          { class: "columns", style: { "--column": "5.5rem" } },
          field({ label: `${at + 1}.` }, list),
          field({ label: "×" }, factor),
        );
      });
      fill(box, lines);
    }
    draw(value);
    return group(about, box, h("small", {}, about.hint));
  },

  numbers(about, { choices }, value, set) {
    const numbers = { ...value };
    return several(
      about,
      choices.map(({ id, name }) =>
        field(
          { label: name },
          numberInput(numbers[id], (number) => {
            numbers[id] = number ?? undefined;
            set({ ...numbers });
          }),
        ),
      ),
    );
  },
};

/**
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 */
function numberInput(value, set) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off", value });
  input.oninput = () => set(numberIn(input));
  return input;
}

/** @type {(option: OptionDescription, chosen: string) => HTMLSelectElement} */
const choiceList = ({ choices }, chosen) =>
  select(
    choices.map(({ id, name }) => ({ value: id, label: name })),
    chosen,
  );

/** @type {(about: About, fields: Node[]) => Node} */
const several = (about, fields) =>
  group(
    about,
    h("div", { class: "columns", style: { "--column": "5.5rem" } }, fields),
    h("small", {}, about.hint),
  );
