// The rules on this device: the server's own, compiled to WebAssembly.

import { ApiError } from "./http.js";

/** @import { Http } from "./http.js" */

/**
 * What `jasskeeper-client/engine` exports.
 * @typedef {object} EngineModule
 * @property {(bytes: BufferSource) => Promise<Engine>} startEngine
 * @property {(file: string) => Promise<BufferSource>} readEngineFile
 *
 * @typedef {"games" | "game" | "score" | "referee" | "turn" | "match"} Call
 * @typedef {{call: Call, body: object, language: string, messages?: string}} Request
 * @typedef {(request: Request) => {answer?: any, problem?: any}} Engine
 */

/** How long to wait for the server before asking the engine. */
const HEAD_START_MS = 1000;

export class Rules {
  /** @type {Engine | undefined} */
  #engine;
  /** By file. @type {Map<string, Promise<unknown>>} */
  #loading = new Map();
  /** Messages that the engine has yet to be given, by language. @type {Map<string, string>} */
  #unsaid = new Map();
  #language = "";
  #http;
  #settings;

  /**
   * @param {Http} http
   * @param {{engine?: EngineModule, language: () => string, onChange: () => void}} settings
   */
  constructor(http, settings) {
    this.#http = http;
    this.#settings = settings;
  }

  /**
   * Settles when the engine runs in the app's language, or cannot: its files are out of reach, or
   * the device has no WebAssembly.
   */
  load = async () => {
    const { engine, language, onChange } = this.#settings;
    if (!engine) return;
    /** @type {(file: string, use: (bytes: BufferSource) => Promise<unknown>) => unknown} */
    const once = (file, use) => {
      const load = () =>
        engine.readEngineFile(file).then(
          (bytes) => use(bytes).then(onChange, console.warn),
          () => this.#loading.delete(file),
        );
      if (!this.#loading.has(file)) this.#loading.set(file, load());
      return this.#loading.get(file);
    };
    const tag = language();
    if (tag !== this.#language) onChange();
    this.#language = tag;
    await Promise.all([
      once("engine.wasm", async (bytes) => (this.#engine = await engine.startEngine(bytes))),
      once(`${tag}.ftl`, async (bytes) => this.#unsaid.set(tag, new TextDecoder().decode(bytes))),
    ]);
  };

  /**
   * The engine's answer. There is none before it is loaded, or where it cannot read the question,
   * as with a game that a newer server has brought. Throws an `ApiError` where the rules refuse.
   * @type {(call: Call, body: object) => any}
   */
  ask = (call, body) => {
    if (!this.#engine) return undefined;
    const language = this.#settings.language();
    const messages = this.#unsaid.get(language);
    const { answer, problem } = this.#engine({ call, body, language, messages });
    this.#unsaid.delete(language);
    if (!problem || ["unreadable", "unknown_game"].includes(problem.code)) return answer;
    throw this.#http.refusal(problem);
  };

  /**
   * The server's answer, or the engine's where the server is out of reach or slow.
   * @type {<Answer>(server: Promise<Answer>, call: Call, body: object) => Promise<Answer>}
   */
  standIn = (server, call, body) => {
    const local = () => this.load().then(() => this.ask(call, body));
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
  };
}
