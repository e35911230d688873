// The auction, call by call. The engine says whose turn it is and what may be called.

import { client } from "../shell/client.js";
import { button, group, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";

/** @import { Table } from "../games/table.js" */
/** @import { Bid, Round, Turn } from "../schema.js" */
/** @import { Editor } from "./fields.js" */

/** With more calls than this, those that name a number or a contract go into a list. */
const MOST_BUTTONS = 12;

/**
 * The round that nobody would play, where the game has such a thing.
 * @param {Table} table
 * @param {number} dealer
 * @returns {Round | undefined}
 */
export function allPassed({ layout, names }, dealer) {
  const seats = Array.from({ length: layout.passes_to_redeal ?? 0 }, (_, i) => dealer + 1 + i);
  /** @type {Bid[]} */
  const bids = seats.map((seat) => ({ seat: seat % names.length, call: "pass" }));
  return bids.length ? { dealer, bids } : undefined;
}

/**
 * @param {Table} table
 * @param {Bid} bid
 */
function callOf(table, { call, trump, row, ...bid }) {
  const isImplied = row != null && table.game.rows[row - 1].trumps.length === 1;
  const numbers = Object.entries(bid).filter(([name]) => name !== "seat");
  return h(
    "span",
    {},
    table.game.calls.find(({ id }) => id === call)?.name,
    numbers.map(([, number]) => ` ${number}`),
    row != null && [" ", table.row(row)],
    trump && !isImplied && [" ", table.contract(trump)],
  );
}

/** @type {(table: Table, bids: Bid[]) => Node} */
export const auctionOf = (table, bids) =>
  h(
    "ol",
    { class: "auction" },
    bids.map((bid) =>
      h(
        "li",
        { "data-side": table.sideOf(bid.seat) },
        h("b", {}, table.names[bid.seat]),
        " ",
        callOf(table, bid),
      ),
    ),
  );

/**
 * @param {Editor} editor
 * @param {HTMLElement} contract the fields that bids can settle, which give way as they do
 * @returns {{element: HTMLElement, draw: () => void}}
 */
export function bidsField({ table, draft, set, filled }, contract) {
  const body = h("div", { class: "stack", "aria-live": "polite" });
  const element = group({ label: table.field("bids")?.label, pointer: "/bids" }, body);

  /** @param {Bid[]} bids */
  function change(bids) {
    for (const field of contract.children) {
      for (const name of namesOf(field)) delete draft[name];
      for (const input of field.querySelectorAll("input")) input.checked = false;
    }
    set("bids", bids.length ? bids : undefined);
    draw();
    body.querySelector("button")?.focus({ preventScroll: true });
  }

  function draw() {
    /** @type {Bid[]} */
    const bids = draft.bids ?? [];
    const round = { dealer: draft.dealer, upcard: draft.upcard, bids };
    const turn = turnAfter(table, round, filled?.());
    const calls = turn?.calls ?? [];
    const isOpen = calls.length > 0 || turn?.phase === "passed";
    element.hidden = !turn && bids.length === 0;
    for (const field of contract.children) {
      const isSettled = isOpen || Reflect.get(turn ?? {}, namesOf(field)[0]) != null;
      field.toggleAttribute("hidden", bids.length > 0 && isSettled);
    }
    const isPlain = (/** @type {Bid} */ bid) => Object.keys(bid).length === 2;
    const atHand = calls.length > MOST_BUTTONS ? calls.filter(isPlain) : calls;
    const listed = calls.filter((call) => !atHand.includes(call));
    // A double can come out of turn, and after the auction.
    const due = turn?.phase === "bidding" ? calls[0]?.seat : undefined;
    /** @param {Bid} bid */
    const offer = (bid) =>
      h("span", {}, bid.seat !== due && `${table.names[bid.seat]}: `, callOf(table, bid));
    const options = listed.map((bid, i) => ({
      value: String(i),
      label: offer(bid).textContent,
    }));
    const list = select([{ value: "", label: t("round.other_call") }, ...options], "", {
      "aria-label": t("round.other_call"),
      onchange: () => change([...bids, listed[Number(list.value)]]),
    });
    fill(
      body,
      bids.length > 0 && auctionOf(table, bids),
      due !== undefined && h("p", {}, t("round.to_call", { name: table.names[due] })),
      h(
        "div",
        { class: "calls" },
        atHand.map((bid) => button(offer(bid), () => change([...bids, bid]), { kind: "small" })),
        listed.length > 0 && list,
        bids.length > 0 &&
          button(t("round.take_back"), () => change(bids.slice(0, -1)), {
            kind: "plain round",
            icon: "undo",
          }),
      ),
    );
  }

  draw();
  if (element.hidden || draft.bids) client.rules.load().then(draw);
  return { element, draw };
}

/** @param {Element} field */
const namesOf = (field) =>
  (field.getAttribute("data-pointer") ?? "").replaceAll("/", "").split(" ");

/**
 * @param {Table} table
 * @param {Round} round
 * @param {number[][]} [filled_rows] by side
 * @returns {Turn | undefined} nothing without the engine, or after a call that is not allowed
 */
function turnAfter(table, round, filled_rows) {
  try {
    return client.rules.ask("turn", { ...table.setup, round, filled_rows });
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}
