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
 * @param {"most" | "all"} [folds] which rules lie folded away: with `most`, the way of playing and
 *   the match's length stay in sight. A choice that has no default always does
 */
export function houseRules(game, options, usual = {}, folds) {
  const box = h("div", { class: "stack" });
  const folded = h("details", { class: "house-rules" });
  const list = h("select", { id: "way-of-playing" });
  const ways = () => [...namedRules(game.id), ...game.presets];
  /** @param {OptionDescription} option */
  const isUpFront = ({ name, kind, default: standard }) =>
    (kind === "choice" && standard == null) ||
    (folds === "most" && (name === "target" || name === "rounds"));

  /** @type {(given: Options, option: OptionDescription) => unknown} */
  const inEffect = (given, { name, excludes, default: standard }) =>
    given[name] ?? (excludes && given[excludes] != null ? null : standard);

  /** @param {Options} given */
  const meaning = (given) =>
    JSON.stringify(
      game.options.map((option) => {
        const value = inEffect(given, option);
        return option.kind === "numbers" ? { ...Object(option.default), ...Object(value) } : value;
      }),
    );

  /** Shows a preset's name only while the options equal that preset. */
  function nameTheWay() {
    const named = ways().filter((way) => meaning(way.options) === meaning(options));
    const chosen = named.find(({ id }) => id === list.value) ?? named[0];
    const other = meaning({}) === meaning(options) ? t("games.standard") : t("games.own_rules");
    fill(
      list,
      !chosen && h("option", { value: "" }, other),
      ways().map(({ id, name }) => h("option", { value: id, selected: id === chosen?.id }, name)),
    );
  }

  /** @param {OptionDescription} option */
  function control(option) {
    const { name, label, help, excludes: rival } = option;
    /** @param {unknown} value */
    const set = (value) => {
      const meant = value ?? (name in usual && !rival ? option.default : null);
      if (meant == null) delete options[name];
      else options[name] = meant;
      if (rival && value != null) {
        delete options[rival];
        const input = box.querySelector(`#option-${rival}`);
        if (input instanceof HTMLInputElement) input.value = "";
      }
      nameTheWay();
    };
    const about = { label, hint: isUpFront(option) ? "" : help, pointer: `/options/${name}` };
    return CONTROLS[option.kind](about, option, inEffect(options, option), set);
  }

  list.onchange = () => {
    const way = ways().find(({ id }) => id === list.value);
    for (const name of Object.keys(options)) delete options[name];
    Object.assign(options, structuredClone(way?.options));
    // What is left out would be filled in by the club's rule, and not by what the form shows.
    for (const option of game.options.filter(({ name }) => name in usual)) {
      const value = inEffect(options, option);
      if (value != null) options[option.name] = value;
    }
    draw();
  };

  function draw() {
    nameTheWay();
    const own = namedRules(game.id).find(({ id }) => id === list.value);
    const way = field({ label: t("games.preset") }, list);
    const rest = [
      folds === "all" && way,
      game.options.filter((option) => !isUpFront(option)).map(control),
      namingButtons(game.id, options, own, () => {
        // A name that was just given goes before a preset with the same rules.
        list.value = "";
        draw();
      }),
    ];
    if (folds) {
      fill(folded, h("summary", {}, t("games.house_rules")), h("div", { class: "stack" }, rest));
    }
    const upFront = game.options.filter(isUpFront).map(control);
    fill(
      box,
      folds !== "all" && way,
      upFront.length > 0 && h("div", { class: "columns", style: { "--column": "6rem" } }, upFront),
      folds ? folded : rest,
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
    if (value == null) {
      list.prepend(h("option", { value: "", disabled: true }));
      list.value = "";
    }
    list.required = true;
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
