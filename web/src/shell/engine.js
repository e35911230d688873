// The rules on this device: the server's own, compiled to WebAssembly.

import { startEngine } from "../../engine/engine.js";
import { ApiError } from "./http.js";
import { language } from "./i18n.js";

/** @import { Engine, Request } from "../../engine/engine.js" */

/** So long the server has to answer before the engine does. */
const HEAD_START_MS = 1000;

/** @type {Engine | undefined} */
let engine;
/** @type {Promise<unknown> | undefined} */
let starting;
/** By language. @type {Map<string, Promise<unknown>>} */
const loading = new Map();
/** Messages that the engine has yet to be given, by language. @type {Map<string, string>} */
const unsaid = new Map();

/** @param {string} file */
async function fetchOwn(file) {
  const response = await fetch(`/app/engine/${file}`);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/**
 * Settles when the engine runs in the page's language, or cannot: there is no reception, or the
 * browser has WebAssembly switched off.
 */
export async function loadEngine() {
  const tag = language();
  starting ??= fetchOwn("engine.wasm")
    .then((response) => response.arrayBuffer())
    .then(
      (bytes) => startEngine(bytes).then((started) => (engine = started), console.warn),
      () => (starting = undefined),
    );
  if (!loading.has(tag)) {
    const text = fetchOwn(`${tag}.ftl`).then((response) => response.text());
    loading.set(
      tag,
      text.then(
        (messages) => unsaid.set(tag, messages),
        () => loading.delete(tag),
      ),
    );
  }
  await Promise.all([starting, loading.get(tag)]);
}

/**
 * The engine's answer. There is none before it is loaded, or where it cannot read the question, as
 * with a game that a newer server has brought. Throws an `ApiError` where the rules refuse.
 * @param {Request["call"]} call
 * @param {object} body
 * @returns {any}
 */
export function askEngine(call, body) {
  if (!engine) return undefined;
  const tag = language();
  const { answer, problem } = engine({
    call,
    body,
    language: tag,
    messages: unsaid.get(tag),
  });
  unsaid.delete(tag);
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
