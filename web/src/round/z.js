// The Swiss slate: a Z for each side, with its hundreds on top, its fifties on the diagonal and
// its twenties below.

import { svg } from "../shell/dom.js";

/** @typedef {{100: number, 50: number, 20: number, rest: number}} Chalk strokes by their worth */

/**
 * Each amount is chalked by itself, with the fewest strokes, and what is left over adds up to more
 * twenties. Nobody chalks a loss: the slate is wiped and the new total written.
 * @param {number[]} amounts in the order in which they were written
 * @returns {Chalk}
 */
export function chalk(amounts) {
  let [slate, total] = [{ 100: 0, 50: 0, 20: 0, rest: 0 }, 0];
  for (let amount of amounts) {
    total += amount;
    if (amount < 0 || slate.rest < 0) [slate, amount] = [{ 100: 0, 50: 0, 20: 0, rest: 0 }, total];
    for (const worth of /** @type {const} */ ([100, 50, 20])) {
      if (worth === 20) [amount, slate.rest] = [amount + slate.rest, 0];
      const strokes = Math.max(Math.floor(amount / worth), 0);
      slate[worth] += strokes;
      amount -= strokes * worth;
    }
    slate.rest = amount;
  }
  return slate;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [14, 306, 22, 128];

/**
 * Bundles of five along a level line, closer together the more there are.
 * @param {number} count
 * @param {number} y
 */
function bundles(count, y) {
  const gap = Math.min(9, (RIGHT - LEFT - 16) / Math.max(count, 1));
  return Array.from({ length: count }, (_, at) => {
    const x = LEFT + 10 + at * gap;
    return at % 5 === 4 ? `M${x} ${y - 10}l${-4.6 * gap} 20` : `M${x + 1} ${y - 14}l-2 28`;
  });
}

/**
 * Two fifties make a cross, from the foot of the diagonal up.
 * @param {number} count
 */
function crosses(count) {
  const gap = Math.min(0.075, 0.62 / Math.max(Math.ceil(count / 2) - 1, 1));
  return Array.from({ length: count }, (_, at) => {
    const along = 0.34 + Math.floor(at / 2) * gap * 0.8;
    const [x, y] = [LEFT + along * (RIGHT - LEFT), BOTTOM - along * (BOTTOM - TOP)];
    return at % 2 ? `M${x + 3} ${y - 13}l-6 26` : `M${x - 9} ${y - 10}l18 20`;
  });
}

/**
 * @param {Chalk} slate
 * @param {string} label
 */
export const zOf = (slate, label) =>
  svg(
    "svg",
    { viewBox: "0 0 320 150", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("path", { class: "frame", d: `M${LEFT} ${TOP}H${RIGHT}L${LEFT} ${BOTTOM}H${RIGHT}` }),
    svg("path", {
      d: [...bundles(slate[100], TOP), ...crosses(slate[50]), ...bundles(slate[20], BOTTOM)].join(
        "",
      ),
    }),
  );
