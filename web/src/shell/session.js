// This device's tokens. Nobody signs up to play: the first request makes a guest account.

import { change, kept, keysKept, opened } from "./disk.js";
import { ApiError, json, send } from "./http.js";
import { t } from "./i18n.js";
import { keysStarting, remember } from "./store.js";

/**
 * @typedef {{access_token: string, refresh_token: string}} Tokens
 * @typedef {{tokens?: Tokens, signedOut?: boolean}} Session `signedOut` by the server, until the
 *   user has decided who to be
 */

const COOKIE = "/v1/auth/cookie";

/** @type {Promise<string> | undefined} */
let renewal;
/** @type {Promise<boolean> | undefined} */
let resumption;

/** @returns {Session} */
const session = () => kept("session") ?? {};

export const hasSession = () => session().tokens !== undefined;

export const refreshToken = () => session().tokens?.refresh_token;

export const wasSignedOut = () => session().signedOut === true;

/** @param {Tokens} granted */
export async function startSession({ access_token, refresh_token }) {
  await change("session", () => ({ tokens: { access_token, refresh_token } }));
  // Every refresh sets the cookie anew, which makes good a failure here.
  const headers = { Authorization: `Bearer ${access_token}` };
  send("PUT", COOKIE, { headers }).catch(() => {});
  return access_token;
}

/**
 * Gets a guest back in whose browser has cleared this site's storage, as Safari does after a week.
 * @returns {Promise<boolean>} whether the server knew this browser
 */
export function resumeSession() {
  return (resumption ??= resume().finally(() => (resumption = undefined)));
}

async function resume() {
  if (kept("session")) return false;
  try {
    const tokens = await json(await send("POST", COOKIE));
    if (tokens && !kept("session")) await startSession(tokens);
    return Boolean(tokens);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    await change("session", (session) => session ?? { signedOut: true });
    return true;
  }
}

/**
 * Forgets the tokens and what they could read. A match that the server may lack stays.
 * @param {Session} [after]
 */
export async function endSession(after = {}) {
  const wasRefused = after.signedOut || wasSignedOut();
  const health = wasRefused && (await send("GET", "/healthz").then(json, () => undefined));
  await change("session", () => after);
  if (!after.signedOut) await send("DELETE", COOKIE).catch(() => {});
  // A restore forgets a guest who is newer than the backup, and then only this device has the match.
  const isNeeded = (/** @type {any} */ { match, outbox }) =>
    outbox.length > 0 || (wasRefused && (match.version_base ?? 0) !== health?.version_base);
  for (const key of keysStarting("copy.")) remember(key, null);
  for (const key of keysKept("match.")) {
    await change(key, (/** @type {any} */ kept) => (kept && isNeeded(kept) ? kept : undefined));
  }
}

/** For an account that is deleted: nothing of it stays on this device. */
export async function eraseSession() {
  await endSession();
  for (const key of keysKept("match.")) await change(key, () => undefined);
  for (const key of keysStarting("draft.")) remember(key, null);
}

export async function accessToken() {
  await opened;
  return session().tokens?.access_token ?? renewToken();
}

/**
 * A token in place of one that the server refused. Requests, and tabs where the browser has locks,
 * share one renewal, because a spent refresh token signs the device out.
 * @param {string} [refused]
 */
export function renewToken(refused) {
  const run = () => renew(refused);
  renewal ??= Promise.resolve(navigator.locks?.request("session", run) ?? run()).finally(() => {
    renewal = undefined;
  });
  return renewal;
}

/**
 * @param {string} [refused]
 * @returns {Promise<string>}
 */
async function renew(refused) {
  // From the disk: another tab's news may still be on its way.
  await change("session", (same) => same);
  await resumeSession();
  const { tokens, signedOut } = session();
  if (signedOut) throw new ApiError(401, { code: "signed_out", detail: t("app.signed_out") });
  if (!tokens) return startSession(await json(await send("POST", "/v1/auth/guest")));
  if (tokens.access_token !== refused) return tokens.access_token;
  try {
    const body = { refresh_token: tokens.refresh_token };
    return await startSession(await json(await send("POST", "/v1/auth/refresh", { body })));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    const isReplaced = session().tokens?.refresh_token !== tokens.refresh_token;
    if (!isReplaced) await endSession({ signedOut: true });
    return renew(refused);
  }
}
