import { fill, h, svg } from "./dom.js";
import { formatNumber } from "./i18n.js";

/**
 * @typedef {object} Chart
 * @property {string} label what it shows, for screen readers
 * @property {number[][]} lines each in the colour and dashes of the side with its index
 * @property {string[]} steps the label under each value; some are left out where they would touch
 * @property {number} [target] drawn as a finishing line
 */

/**
 * A line chart that is drawn at the size it is given, so that its type never stretches.
 * @param {Chart} chart
 */
export function lineChart(chart) {
  const box = h("div", { class: "chart", role: "img", "aria-label": chart.label });
  new ResizeObserver(() => {
    if (box.clientWidth > 0) fill(box, draw(chart, box));
  }).observe(box);
  return box;
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} box
 */
function draw({ lines, steps, target }, box) {
  const em = parseFloat(getComputedStyle(box).fontSize);
  const [left, right, top, bottom] = [3 * em, box.clientWidth - em, em, box.clientHeight - 2 * em];
  const marks = roundMarks([...lines.flat(), ...(target === undefined ? [] : [target])]);
  const [low, high] = [marks[0], marks[marks.length - 1]];
  /** @param {number} step */
  const x = (step) => left + ((right - left) * step) / Math.max(steps.length - 1, 1);
  /** @param {number} value */
  const y = (value) => bottom - ((bottom - top) * (value - low)) / (high - low);
  /** @type {(value: number, kind: string) => SVGElement} */
  const level = (value, kind) =>
    svg("line", { class: kind, x1: left, x2: right, y1: y(value), y2: y(value) });

  const widest = steps.reduce((most, step) => Math.max(most, step.length), 1);
  const every = Math.ceil((steps.length * (0.6 * widest + 1.5) * em) / (right - left));
  /** @param {number} step */
  const anchor = (step) => (x(step) + 0.3 * widest * em > box.clientWidth ? "end" : "middle");
  return svg(
    "svg",
    { "aria-hidden": "true" },
    marks.map((mark) => [
      level(mark, "grid"),
      svg(
        "text",
        { x: left - em / 2, y: y(mark) + em / 3, "text-anchor": "end" },
        formatNumber(mark),
      ),
    ]),
    target !== undefined && level(target, "target"),
    steps.map(
      (label, step) =>
        step % every === 0 &&
        svg("text", { x: x(step), y: bottom + 1.5 * em, "text-anchor": anchor(step) }, label),
    ),
    lines.map((values, side) =>
      svg(
        "g",
        { "data-side": side },
        svg("polyline", { points: values.map((value, i) => `${x(i)},${y(value)}`).join(" ") }),
        values
          .slice(-1)
          .map((last) => svg("circle", { cx: x(values.length - 1), cy: y(last), r: em / 2.6 })),
      ),
    ),
  );
}

/**
 * About five round numbers that span the values.
 * @param {number[]} values
 */
function roundMarks(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const low = sorted[0] ?? 0;
  const high = Math.max(sorted.at(-1) ?? 0, low + 5);
  const rough = (high - low) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(low / gap);
  return Array.from({ length: Math.ceil(high / gap) - first + 1 }, (_, i) => (first + i) * gap);
}
