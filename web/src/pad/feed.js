// A match's live feed, kept open through bad reception.

/** @import { Match } from "../schema.js" */

const RETRY_MS = 3000;
/** Scripts cannot hear the heartbeat, so a feed this quiet may be dead, and is opened anew. */
const SILENCE_MS = 90_000;

/**
 * @param {string} id of the match
 * @param {object} listener
 * @param {() => Promise<string>} listener.ticket
 * @param {(match: Match) => void} listener.onMatch the whole match, with which every feed opens
 * @param {() => void} listener.onStale something has happened, or may have been missed
 * @param {AbortSignal} listener.signal
 */
export function follow(id, { ticket, onMatch, onStale, signal }) {
  /** @type {EventSource | undefined} */
  let feed;
  let timer = 0;
  let turn = 0;

  function close() {
    feed?.close();
    clearTimeout(timer);
    turn++;
  }

  /** @param {number} ms */
  function reopenAfter(ms) {
    clearTimeout(timer);
    timer = setTimeout(open, ms);
  }

  function lost() {
    close();
    reopenAfter(RETRY_MS * (1 + Math.random()));
    onStale();
  }

  async function open() {
    close();
    // A browser has six connections to a host, and forgotten tabs would take them all.
    if (document.hidden || signal.aborted) return;
    const mine = turn;
    const pass = await ticket().catch(() => null);
    if (mine !== turn) return;
    if (!pass) return lost();
    feed = new EventSource(`/v1/matches/${id}/events?ticket=${encodeURIComponent(pass)}`);
    feed.addEventListener("match", (event) => onMatch(JSON.parse(event.data)));
    feed.onmessage = () => {
      reopenAfter(SILENCE_MS);
      onStale();
    };
    feed.onerror = lost;
    reopenAfter(SILENCE_MS);
  }

  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("online", open, { signal });
  addEventListener("offline", lost, { signal });
  signal.addEventListener("abort", close);
  open();
}
