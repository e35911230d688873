// Server-sent events, kept coming through bad reception. They are read through `fetch`, which
// unlike `EventSource` can send a token and hear the heartbeat.

import { ignore } from "./http.js";
import { pause } from "./values.js";

/** @import { Options } from "./http.js" */

/** Three heartbeats. */
const SILENCE_MS = 45_000;

/**
 * @typedef {object} Listener
 * @property {(options: Options) => Promise<Response> | false} connect false while there is
 *   nothing to follow
 * @property {(name: string, data: any, hangUp: () => void) => unknown} onEvent the next waits for
 *   it. `false`, an `ApiError` or a later `hangUp` opens the feed anew
 * @property {() => unknown} [onLost] something may have been missed
 */

/** All of a client's feeds. */
export class Feeds {
  /** @type {Set<() => void>} */
  #restarts = new Set();
  #isPaused = true;
  #retryMs;
  #onBack;

  /**
   * @param {number} retryMs
   * @param {() => void} onBack a feed that had broken off is open again
   */
  constructor(retryMs, onBack) {
    this.#retryMs = retryMs;
    this.#onBack = onBack;
  }

  /**
   * Ends every connection, and unless paused opens it anew at once.
   * @param {{paused?: boolean}} [change]
   */
  restart({ paused = this.#isPaused } = {}) {
    this.#isPaused = paused;
    for (const restart of this.#restarts) restart();
  }

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  follow(listener, signal) {
    if (signal.aborted) return;
    let turn = new AbortController();
    const restart = () => {
      turn.abort();
      if (this.#isPaused || signal.aborted) return;
      this.#keepOpen(listener, (turn = new AbortController()).signal);
    };
    this.#restarts.add(restart);
    signal.addEventListener("abort", () => this.#restarts.delete(restart) && restart());
    restart();
  }

  /** @type {(listener: Listener, signal: AbortSignal) => Promise<void>} */
  async #keepOpen({ connect, onEvent, onLost }, signal) {
    for (let isRetry = false; !signal.aborted; isRetry = true) {
      const line = new AbortController();
      const hangUp = () => line.abort();
      const reply = connect({ headers: { Accept: "text/event-stream" }, signal: line.signal });
      if (!reply) return;
      signal.addEventListener("abort", hangUp);
      let silence = setTimeout(hangUp, SILENCE_MS);
      const heard = () => {
        clearTimeout(silence);
        silence = setTimeout(hangUp, SILENCE_MS);
      };
      await reply
        .then((response) => {
          if (isRetry) this.#onBack();
          return read(response, heard, (name, data) =>
            line.signal.aborted ? false : onEvent(name, data, hangUp),
          );
        })
        .catch(ignore());
      clearTimeout(silence);
      signal.removeEventListener("abort", hangUp);
      hangUp();
      if (!signal.aborted) onLost?.();
      await pause(this.#retryMs * (1 + Math.random()), signal);
    }
  }
}

/**
 * Reads what this server sends: one line of JSON to an event.
 * @type {(response: Response, heard: () => void, onEvent: (name: string, data: any) => unknown) => Promise<void>}
 */
async function read({ body }, heard, onEvent) {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let rest = "";
  for (;;) {
    const piece = await reader?.read().catch(() => undefined);
    if (!piece?.value) return;
    heard();
    const events = (rest + decoder.decode(piece.value, { stream: true })).split("\n\n");
    rest = events.pop() ?? "";
    for (const lines of events.map((event) => event.split("\n"))) {
      /** @param {string} start */
      const field = (start) => lines.find((line) => line.startsWith(start))?.slice(start.length);
      const data = field("data: ");
      if (data && (await onEvent(field("event: ") ?? "message", JSON.parse(data))) === false)
        return;
    }
  }
}
