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
 * One of the files beside this one, from the disk in Node and from the page's server elsewhere.
 * @param {string} file
 * @returns {Promise<BufferSource>}
 */
export async function readEngineFile(file) {
  const url = new URL(`./${file}`, import.meta.url);
  if (url.protocol === "file:") {
    return Reflect.get(globalThis, "process").getBuiltinModule("fs/promises").readFile(url);
  }
  const response = await fetch(url);
  // HTML is a Wi-Fi's login page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
    throw new Error(`${file}: ${response.status}`);
  }
  return response.arrayBuffer();
}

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
