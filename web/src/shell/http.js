// One request to the server, and its refusal as an error. Tokens are `api.js`'s business.

import { language, t } from "./i18n.js";

/** On bad reception a request hangs rather than fails. */
const PATIENCE_MS = 10_000;

/**
 * For the refusals that speak of headers and ids, which players know nothing of.
 * @param {string} code
 */
function inOwnWords(code) {
  if (code === "precondition_failed") return t("app.changed_meanwhile");
  if (code === "match_conflict") return t("app.match_conflict");
  return code === "idempotency_key_reused" ? t("app.saved_before") : undefined;
}

/** A problem in the server's words; `status` is 0 where no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Record<string, any>} problem
   */
  constructor(status, problem) {
    const own = inOwnWords(problem.code);
    super(own ?? problem.detail);
    this.status = status;
    this.problem = problem;
    /** @type {string} */
    this.code = problem.code;
    /** @type {{pointer: string, detail: string}[]} */
    this.errors = own ? [] : (problem.errors ?? []);
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, unknown>} [query] empty values are left out
 * @property {unknown} [body] a `Blob` is sent as it is, anything else as JSON
 * @property {Record<string, string>} [headers]
 * @property {boolean} [patient] wait as long as it takes, as for a big file
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function send(method, path, { query = {}, body, headers, patient } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path + queryString(query), {
    method,
    headers: {
      "Accept-Language": language(),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
    signal: patient || body instanceof Blob ? null : AbortSignal.timeout(PATIENCE_MS),
  }).catch(unanswered);
  if (response.ok) return response;
  const fallback = { detail: t("app.server_failed", { status: response.status }) };
  throw new ApiError(response.status, await response.json().catch(() => fallback));
}

/**
 * @param {Response} response
 * @returns {Promise<any>}
 */
export async function json(response) {
  const text = await response.text().catch(unanswered);
  return text ? JSON.parse(text) : null;
}

/** @param {Record<string, unknown>} query */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text}`;
}

/** @returns {never} */
function unanswered() {
  throw new ApiError(0, { code: "offline", detail: t("app.offline") });
}
