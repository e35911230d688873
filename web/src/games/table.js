import { isSuit, suitName, suitSign } from "../shell/cards.js";
import { h, spoken } from "../shell/dom.js";
import { describe, patternOf, signOf } from "./catalog.js";

/** @import { GameDescription, Match, Options } from "../schema.js" */

/** A game with its house rules and its players: all that a form or a report is drawn from. */
export class Table {
  /**
   * @param {GameDescription} game
   * @param {Options} options
   * @param {string[]} names by seat
   */
  constructor(game, options, names) {
    this.game = game;
    this.options = options;
    this.names = names;
    /** @type {import("../shell/cards.js").Pattern} */
    this.pattern = patternOf(game);
    this.layout = game.tables.find(({ seats }) => seats === names.length) ?? game.tables[0];
    /** The name of each side. */
    this.sides = Array.from({ length: this.layout.sides }, (_, side) =>
      names.filter((_, seat) => this.sideOf(seat) === side).join(" & "),
    );
  }

  /** @param {Match} match */
  static async of({ game, options, players }) {
    const names = players.map(({ name }) => name);
    return new Table(await describe(game, options, names.length), options, names);
  }

  /** What `/v1/score` and `/v1/referee` need beside the round. */
  get setup() {
    const { game, options, names } = this;
    return { game: game.id, options, seats: names.length, players: names };
  }

  /** @param {number} seat */
  sideOf(seat) {
    return this.layout.side_of_seat[seat];
  }

  get sign() {
    return signOf(this.game);
  }

  get seatOptions() {
    return this.names.map((label, seat) => ({ value: seat, label, side: this.sideOf(seat) }));
  }

  /** A side's number is also a seat of that side, which is what a round's fields take. */
  get sideOptions() {
    return this.sides.map((label, side) => ({ value: side, label, side }));
  }

  /**
   * The description of a round's field, if this table has a use for it.
   * @param {string} name
   */
  field(name) {
    const field = this.game.fields.find((field) => field.name === name);
    const offWhen = Object.entries(field?.off_when ?? {});
    const isOff = offWhen.length && offWhen.every(([key, value]) => this.options[key] === value);
    return isOff ? undefined : field;
  }

  /** @param {string} id */
  rule(id) {
    return this.game.rules.find((rule) => rule.id === id)?.text;
  }

  /**
   * The fields that this table has a use for in one place of the form.
   * @param {import("../schema.js").FieldPlace} place
   */
  fieldsAt(place) {
    return this.game.fields.filter((one) => one.place === place && this.field(one.name));
  }

  /**
   * A row of the board, with its factor.
   * @param {number} number
   */
  row(number) {
    const { contract, name, factor } = this.game.rows[number - 1];
    return [isSuit(contract) ? this.contract(contract) : name, " ", h("small", {}, `×${factor}`)];
  }

  /**
   * A suit as its sign, and any other contract by name.
   * @param {string} trump
   */
  contract(trump) {
    if (isSuit(trump)) {
      const name = suitName(trump, this.pattern);
      return h("span", { class: "sign", title: name }, suitSign(trump, this.pattern), spoken(name));
    }
    return this.game.contracts.find(({ id }) => id === trump)?.name ?? trump;
  }
}
