// Jasskeeper's rules in WebAssembly. An app needs this file, `engine.wasm` and a language's `.ftl`.

/**
 * @typedef {object} Request
 * @property {"games" | "game" | "score" | "referee" | "turn" | "match"} call
 * @property {object} body
 * @property {string} [language] of the sentences
 * @property {string} [messages] the text of that language's `.ftl`; needed the first time
 *
 * @typedef {(request: Request) => {answer?: any, problem?: any}} Engine
 * @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, call(): number}} Exports
 */

/**
 * @param {BufferSource} bytes of `engine.wasm`
 * @returns {Promise<Engine>}
 */
export async function startEngine(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes);
  const { memory, buffer, call } = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  function view(length) {
    // Memory may grow, which replaces `memory.buffer`, so that is read last.
    const start = buffer(length);
    return new Uint8Array(memory.buffer, start, length);
  }

  return (request) => {
    const text = new TextEncoder().encode(JSON.stringify(request));
    view(text.length).set(text);
    return JSON.parse(new TextDecoder().decode(view(call())));
  };
}
