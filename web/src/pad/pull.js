// Fetching the server's word on a match, and holding it against what this device has written.

import { api } from "../shell/api.js";
import { ApiError } from "../shell/http.js";
import { language } from "../shell/i18n.js";
import { changeMatch, keptMatch, makeRoom } from "./kept.js";
import { askHealth, changedMeanwhile, outboxAfterRestore, predates, reborn } from "./restore.js";
import { same } from "./standing.js";

/** @import { LedgerEntry, Match, MatchRights } from "../schema.js" */
/** @import { KeptMatch, Write } from "./kept.js" */

/**
 * @param {string} id
 * @param {{match?: Match, rights?: MatchRights}} [known] what the server has just said
 */
export async function pull(id, known = {}) {
  try {
    await fetchMatch(id, known);
  } catch (error) {
    const isMissing = error instanceof ApiError && error.status === 404 && keptMatch(id).match;
    const health = isMissing && (await askHealth());
    if (!health || !predates(keptMatch(id), health)) throw error;
    await changeMatch(id, (kept) => (predates(kept, health) ? reborn(kept) : kept));
  }
}

/** @type {(id: string, known: {match?: Match, rights?: MatchRights}) => Promise<void>} */
async function fetchMatch(id, known) {
  const path = `/v1/matches/${id}`;
  const before = keptMatch(id);
  const spoken = language();
  /** @type {[Match, MatchRights]} */
  const [match, given] = await Promise.all([
    known.match ?? api.get(path),
    known.rights ?? (before.rights ? undefined : api.get(`${path}/rights`)),
  ]);
  const isAsBefore = same(before.match && stakesOf(before.match), stakesOf(match));
  const rights = given ?? (isAsBefore ? undefined : await api.get(`${path}/rights`));
  const isHeld = before.language === spoken && same(before.match, match);
  // Fetched after the match, so it reaches at least as far.
  const ledger = (isHeld && before.ledger) || (await ledgerOf(path, match.version));
  await changeMatch(id, (kept) => {
    const now = { ...kept, rights: rights ?? kept.rights ?? before.rights };
    // A late reply can be older than the feed.
    if (kept.match && kept.match.version > match.version) return now;
    const after = predates(kept, match)
      ? { outbox: outboxAfterRestore(now, match, ledger) }
      : settled(kept, match);
    return { ...now, ...after, match, ledger, language: spoken };
  });
  if (!before.match) await makeRoom();
}

/**
 * What rights depend on in a match.
 * @param {Match} match
 */
const stakesOf = ({ status, awaits_confirmation, disputes }) => [
  status,
  awaits_confirmation,
  disputes?.map((dispute) => dispute.status),
];

/**
 * @param {string} path
 * @param {number} version
 */
async function ledgerOf(path, version) {
  /** @type {LedgerEntry[]} */
  const entries = [];
  let cursor;
  do {
    const page = await api.get(`${path}/events`, { limit: 500, cursor });
    entries.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return entries.filter(({ seq }) => seq <= version);
}

/**
 * Lets go of the writes that the match now holds, and notes where it holds something else.
 * @param {KeptMatch} kept
 * @param {Match} match
 */
function settled({ outbox, overruled = [] }, match) {
  /** @type {Required<Pick<KeptMatch, "outbox" | "overruled">>} */
  const after = { outbox: [], overruled: [...overruled] };
  for (const write of outbox) {
    const { taken, body, score } = write;
    if (!taken || taken.version > match.version) {
      after.outbox.push(write);
      continue;
    }
    const round = match.rounds?.find(({ number }) => number === write.number);
    if (!round) continue;
    const isCurrent = !round.struck && same(round.entered, { ...body, reason: null });
    // The server takes a round for a repeat of any version that it has had, a struck one too.
    if (taken.isRepeat && !isCurrent && (round.struck || round.corrected)) {
      after.outbox.push({ ...write, taken: undefined, problem: changedMeanwhile() });
    } else if (isCurrent && score && !same(score, round.score)) {
      after.overruled.push({ number: round.number, score });
    }
  }
  return after;
}
