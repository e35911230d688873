// One request every few seconds: a browser allows too few connections for a feed to each table.

import { h } from "./dom.js";
import { explain } from "./toast.js";

const PAUSE_MS = 2500;

/**
 * Shows the answer now, and again whenever it changes.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>} a notice, which appears while what is shown may be out of date
 */
export async function poll(ask, show, signal) {
  const trouble = h("p", { class: "notice bad", role: "alert", hidden: true });
  let shown = "";

  async function refresh() {
    const answer = await ask();
    const text = JSON.stringify(answer);
    if (text !== shown) show(answer);
    shown = text;
    trouble.hidden = true;
  }

  async function again() {
    if (signal.aborted) return;
    if (!document.hidden) {
      await refresh().catch((error) => {
        if (trouble.hidden) trouble.textContent = explain(error);
        trouble.hidden = false;
      });
    }
    setTimeout(again, PAUSE_MS);
  }

  await refresh();
  setTimeout(again, PAUSE_MS);
  return trouble;
}
