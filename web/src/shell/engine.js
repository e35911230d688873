// The rules on this device: the server's own, compiled to WebAssembly.

import { startEngine } from "../../engine/engine.js";
import { ApiError } from "./http.js";
import { language } from "./i18n.js";

/** @import { Engine, Request } from "../../engine/engine.js" */

/** So long the server has to answer before the engine does. */
const HEAD_START_MS = 1000;

/** @type {Engine | undefined} */
let engine;
/** @type {Promise<void> | undefined} */
let loading;

/** Settles when the engine runs, or cannot: some browsers have WebAssembly switched off. */
export function loadEngine() {
  loading ??= fetch("/app/engine/engine.wasm")
    .then((response) => response.arrayBuffer())
    .then(
      (bytes) => startEngine(bytes).then((started) => void (engine = started), console.warn),
      () => (loading = undefined),
    );
  return loading;
}

/**
 * The engine's answer. There is none before it is loaded, or where it cannot read the question, as
 * with a game that a newer server has brought. Throws an `ApiError` where the rules refuse.
 * @param {Request["call"]} call
 * @param {object} body
 * @param {string[]} [names] by seat
 * @returns {any}
 */
export function askEngine(call, body, names) {
  const { answer, problem } = engine?.({ call, body, names, language: language() }) ?? {};
  if (!problem || ["unreadable", "unknown_game"].includes(problem.code)) return answer;
  throw new ApiError(problem.status, problem);
}

/**
 * The server's answer, or the engine's where the server is out of reach or slow.
 * @template Answer
 * @param {Promise<Answer>} server
 * @param {Parameters<typeof askEngine>} question the same, for the engine
 * @returns {Promise<Answer>}
 */
export function orEngine(server, ...question) {
  const local = () => loadEngine().then(() => askEngine(...question));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => local().then((answer) => answer && resolve(answer), reject),
      HEAD_START_MS,
    );
    server
      .catch(async (error) => {
        const answer = error instanceof ApiError && error.passing && (await local());
        if (!answer) throw error;
        return answer;
      })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
