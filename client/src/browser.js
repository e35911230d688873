// A browser's storage. IndexedDB with strict durability has a value on the disk when it says so;
// `localStorage` may take a minute.

const STORE = "kept";

/**
 * Shared by all tabs.
 * @param {string} [name] of the database
 * @returns {import("./disk.js").Storage}
 */
export function browserStorage(name = "jasskeeper") {
  const tabs = new BroadcastChannel(name);
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  /** @type {Set<IDBTransaction>} */
  const running = new Set();
  /** @type {Promise<unknown> | undefined} */
  let frozen;

  // WebKit freezes a page for the Back button with its transactions open, and the next page then
  // waits for them for ever. So a frozen page holds none, and begins none.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    frozen = new Promise((done) => addEventListener("pageshow", done, { once: true }));
    for (const transaction of running) {
      try {
        transaction.abort();
      } catch {
        // It is committing already, and needs the page no longer.
      }
    }
  });

  async function connect() {
    // Safari's Lockdown Mode removes it.
    if (!globalThis.indexedDB) throw new DOMException("No IndexedDB", "NotSupportedError");
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return result(request);
  }

  /**
   * @template Value
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<Value>} work
   */
  async function transact(mode, work) {
    async function begin() {
      const database = await (connection ??= connect());
      await frozen;
      return database.transaction(STORE, mode, { durability: "strict" });
    }
    // Phones close the connections of a page in the background.
    const transaction = await begin().catch(() => {
      connection = undefined;
      return begin();
    });
    running.add(transaction);
    const committed = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    }).finally(() => running.delete(transaction));
    return (await Promise.all([work(transaction.objectStore(STORE)), committed]))[0];
  }

  return {
    // Without a database nothing was stored, and pages that store nothing still work.
    read: async (only) =>
      globalThis.indexedDB
        ? transact("readonly", async (store) => {
            const [keys, values] = await Promise.all([
              result(store.getAllKeys(only)),
              result(store.getAll(only)),
            ]);
            return new Map(keys.map((key, index) => [String(key), values[index]]));
          })
        : new Map(),

    async change(key, edit) {
      const [before, value] = await transact("readwrite", async (store) => {
        const before = await result(store.get(key));
        const value = edit(before);
        if (value === undefined) store.delete(key);
        else if (value !== before) store.put(value, key);
        return [before, value];
      });
      if (value !== before) tabs.postMessage(key);
      return value;
    },

    onChange(listener) {
      tabs.onmessage = ({ data }) => listener(data);
      // A page that was frozen has missed the messages.
      addEventListener("pageshow", ({ persisted }) => persisted && listener());
    },

    // Browsers have locks over HTTPS and on localhost only.
    lock: async (work) => navigator.locks?.request("session", work) ?? work(),
  };
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
const result = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
