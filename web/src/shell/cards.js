// Cards and suits, drawn in the French or the Swiss pattern.

import { h, svg } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {"french" | "swiss"} Pattern */

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const STEM = "M12 12c0 5-1 8-4 10h8c-3-2-4-5-4-10z";
const PETALS = [
  [12, 6],
  [17.2, 9],
  [17.2, 15],
  [12, 18],
  [6.8, 15],
  [6.8, 9],
];

/**
 * Each sign as shapes of one ink, back to front.
 * @type {Record<Pattern, Record<string, string[][]>>}
 */
const SIGNS = {
  french: {
    C: [
      [
        "black",
        disc(12, 6.8, 4.8) + disc(6.6, 13.8, 4.8) + disc(17.4, 13.8, 4.8) + disc(12, 12, 2) + STEM,
      ],
    ],
    S: [
      ["black", `M12 1C9 6 2.5 9 2.5 14c0 5 7 6 9.5 1 2.5 5 9.5 4 9.5-1C21.5 9 15 6 12 1z${STEM}`],
    ],
    H: [["red", "M12 22C9 17 2 13.5 2 8c0-6 8-7.5 10-1 2-6.5 10-5 10 1 0 5.5-7 9-10 14z"]],
    D: [["red", "M12 1q3.5 6.5 9 11-5.5 4.5-9 11-3.5-6.5-9-11 5.5-4.5 9-11z"]],
  },
  swiss: {
    C: [
      ["gold", "M7 13C6 7 9 3 12 1c3 2 6 6 5 12z"],
      ["green", "M4.5 12h15c0 5-3 7.3-6.3 7.8V23h-2.4v-3.2C7.5 19.3 4.5 17 4.5 12z"],
    ],
    S: [
      ["gold", "M3.5 3.5Q8 5 12 1.5 16 5 20.5 3.5V12c0 5-4 8.5-8.5 10.5C7.5 20.5 3.5 17 3.5 12z"],
      ["black", "M12 1.5V12h8.5V3.5Q16 5 12 1.5zM3.5 12c0 5 4 8.5 8.5 10.5V12z"],
    ],
    H: [...PETALS.map(([x, y]) => ["gold", disc(x, y, 4.3)]), ["red", disc(12, 12, 4.2)]],
    D: [
      ["green", disc(12, 3.5, 2.3)],
      ["gold", disc(12, 13.5, 9)],
      ["red", "M3.3 11h17.4v4H3.3z"],
      ["black", `${disc(12, 18, 1.3)}M11.6 18h.8v4.5h-.8z`],
    ],
  },
};

/**
 * @param {string} suit
 * @param {Pattern} pattern
 */
export const suitSign = (suit, pattern) =>
  svg(
    "svg",
    { class: `suit ${pattern}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    SIGNS[pattern][suit].map(([ink, d]) => svg("path", { class: ink, d })),
  );

/** @param {string} trump */
export const isSuit = (trump) => trump in SIGNS.french;

/**
 * @param {string} suit
 * @param {Pattern} pattern
 */
export const suitName = (suit, pattern) => t(`app.${pattern}_${suit}`);

/**
 * @param {string} rank
 * @param {Pattern} pattern
 */
export const rankName = (rank, pattern) => (Number(rank) ? rank : t(`app.${pattern}_${rank}`));

/**
 * The index in a card's corner.
 * @param {string} rank
 * @param {Pattern} pattern
 */
export const rankIndex = (rank, pattern) =>
  Number(rank) ? rank : t(`app.${pattern}_indices`).split(" ")["JQKA".indexOf(rank)];

/**
 * @param {string} card such as `HJ`
 * @param {Pattern} pattern
 */
export const cardName = (card, pattern) =>
  t("app.card", { suit: suitName(card[0], pattern), rank: rankName(card.slice(1), pattern) });

/**
 * @param {string | null | undefined} card nothing for one that nobody remembers
 * @param {Pattern} pattern
 */
export function cardFace(card, pattern) {
  if (!card) {
    return h("span", { class: "card gap", role: "img", "aria-label": t("app.unknown_card") }, "?");
  }
  return h(
    "span",
    { class: `card ${pattern}-${card[0]}`, role: "img", "aria-label": cardName(card, pattern) },
    rankIndex(card.slice(1), pattern),
    suitSign(card[0], pattern),
  );
}
