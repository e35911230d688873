// This device's tokens. Nobody signs up to play: the first request makes a guest account.

import { ApiError, json, send } from "./http.js";
import { t } from "./i18n.js";
import { keysStarting, recall, remember } from "./store.js";

/** @typedef {{access_token: string, refresh_token: string}} Tokens */

/** @type {Promise<string> | undefined} */
let renewal;

/** @returns {Tokens | null} */
const tokens = () => recall("session");

export const hasSession = () => tokens() !== null;

/** @param {Tokens} granted */
export function startSession({ access_token, refresh_token }) {
  remember("session", { access_token, refresh_token });
  return access_token;
}

/** Forgets the tokens and the copies of what they could read. Unsent rounds stay. */
export function endSession() {
  for (const key of ["session", ...keysStarting("copy.")]) remember(key, null);
}

export const accessToken = async () => tokens()?.access_token ?? renewToken();

/**
 * A token in place of one that the server refused. Requests, and tabs where the browser has locks,
 * share one renewal, because a refresh token used twice signs the device out.
 * @param {string} [refused]
 */
export function renewToken(refused) {
  const run = () => renew(refused);
  renewal ??= Promise.resolve(navigator.locks?.request("session", run) ?? run()).finally(() => {
    renewal = undefined;
  });
  return renewal;
}

/** @param {string} [refused] */
async function renew(refused) {
  const kept = tokens();
  if (!kept) return startSession(await json(await send("POST", "/v1/auth/guest")));
  if (kept.access_token !== refused) return kept.access_token;
  try {
    const body = { refresh_token: kept.refresh_token };
    return startSession(await json(await send("POST", "/v1/auth/refresh", { body })));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    endSession();
    throw new ApiError(401, { code: "signed_out", detail: t("app.signed_out") });
  }
}
