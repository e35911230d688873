// Storage for one process, on anything that keeps texts by key.

/**
 * The calls of React Native's AsyncStorage.
 * @typedef {object} Texts
 * @property {() => Promise<readonly string[]>} getAllKeys
 * @property {(key: string) => Promise<string | null | undefined>} getItem
 * @property {(key: string, text: string) => Promise<unknown>} setItem
 * @property {(key: string) => Promise<unknown>} removeItem
 */

/**
 * @param {Texts} texts
 * @param {string} [prefix] sets the client's keys apart from the app's
 * @returns {import("./disk.js").Storage}
 */
export function textStorage(texts, prefix = "jasskeeper.") {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<Value>(work: () => Promise<Value>) => Promise<Value>} */
  const inTurn = (work) => (last = last.then(work, work));

  /** @param {string} key */
  async function get(key) {
    const text = await texts.getItem(prefix + key);
    return text == null ? undefined : JSON.parse(text);
  }

  return {
    read: () =>
      inTurn(async () => {
        const own = (await texts.getAllKeys()).filter((key) => key.startsWith(prefix));
        const found = new Map();
        for (const key of own.map((key) => key.slice(prefix.length)))
          found.set(key, await get(key));
        return found;
      }),

    change: (key, edit) =>
      inTurn(async () => {
        const before = await get(key);
        const value = edit(before);
        if (value === undefined) await texts.removeItem(prefix + key);
        else if (value !== before) await texts.setItem(prefix + key, JSON.stringify(value));
        return value;
      }),
  };
}
