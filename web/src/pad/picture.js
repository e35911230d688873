// A picture of a match's result or of its evening, to pass on.

import { client } from "../shell/client.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { resultOf } from "./slate.js";

/** @import { OpenMatch } from "../games/open-match.js" */

const [WIDTH, MARGIN, LINE] = [1080, 80, 130];
const INKS = ["#f4bd50", "#8fd0f7", "#f7a8cd", "#9fe0b0"];
const [SLATE, CHALK, FAINT] = ["#14352a", "#eef0ea", "#c2d2c9"];

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {{name: string, figure: string, ink?: string}[]} rows
 */
function draw(title, subtitle, rows) {
  const canvas = h("canvas", { width: WIDTH, height: 400 + rows.length * LINE, role: "img" });
  canvas.ariaLabel = [title, ...rows.map(({ name, figure }) => `${name} ${figure}`)].join(", ");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(text: string, y: number, size: number, ink: string, room: number, align?: CanvasTextAlign) => void} */
  function write(text, y, size, ink, room, align = "left") {
    Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: ink });
    pen.textAlign = align;
    pen.fillText(text, align === "left" ? MARGIN : WIDTH - MARGIN, y, room);
  }
  pen.fillStyle = SLATE;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  write(title, 140, 72, CHALK, WIDTH - 2 * MARGIN);
  write(subtitle, 210, 40, FAINT, WIDTH - 2 * MARGIN);
  rows.forEach(({ name, figure, ink = CHALK }, at) => {
    write(name, 360 + at * LINE, 56, ink, 560);
    write(figure, 360 + at * LINE, 88, CHALK, 330, "right");
  });
  write("Jasskeeper", canvas.height - 50, 32, FAINT, WIDTH, "right");
  return canvas;
}

/** @param {OpenMatch} open */
function ofTheResult(open) {
  const { table, match } = open;
  const rows = match.totals
    .map((total, side) => ({
      name: table.sides[side],
      figure: formatNumber(total),
      ink: INKS[side],
      side,
    }))
    .sort((one, other) => match.places[one.side] - match.places[other.side]);
  const remark = match.awaits_confirmation ? ` · ${t("pad.waiting")}` : "";
  return draw(resultOf(open), `${table.game.name} · ${formatDate(match.played_at)}${remark}`, rows);
}

/** @param {OpenMatch} open */
function ofTheEvening({ evening }) {
  const rows = client.evenings
    .tally(evening)
    .map(({ name, won, played }) => ({ name, figure: `${won} / ${played}` }));
  const subtitle = `${formatDate(evening[0].played_at)} · ${t("pad.won")} / ${t("pad.played")}`;
  return draw(t("pad.evening"), subtitle, rows);
}

/**
 * The file is made beforehand, because Safari shares only straight after a tap.
 * @type {(canvas: HTMLCanvasElement, label: string) => Promise<Node[]>}
 */
async function offer(canvas, label) {
  const blob = await new Promise((done) => canvas.toBlob(done));
  const files = [new File([blob], "jasskeeper.png", { type: "image/png" })];
  async function pass() {
    if (navigator.canShare?.({ files })) {
      return navigator.share({ files }).catch((error) => {
        if (error.name !== "AbortError") throw error;
      });
    }
    const href = URL.createObjectURL(files[0]);
    h("a", { href, download: files[0].name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return [canvas, button(label, pass, { icon: "upload" })];
}

/** @param {OpenMatch} open */
export const pictures = (open) =>
  Promise.all([
    offer(ofTheResult(open), t("pad.share_result")),
    open.evening.length > 1 && offer(ofTheEvening(open), t("pad.share_evening")),
  ]);
